package dev.gramian.examples;

import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.CrossValidation;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what a "with" phrase is attached to. The two readings have the same words, so only their trees differ. */
public final class ParseTrees {
    private ParseTrees() {}

    public static void main(String[] arguments) {
        Tree phrase = Tree.parse("(VP (V brought) (NP (D a) (N cat)))");
        System.out.println("Subtrees of " + phrase + ": " + Kernels.subtree(1).apply(phrase, phrase));
        System.out.println("Its fragments: " + Kernels.subsetTree(1).apply(phrase, phrase));

        Random random = new Random(0);
        List<String> readings =
                Stream.generate(() -> pick(random, "verb", "noun")).limit(200).toList();
        List<Tree> trees =
                readings.stream().map(reading -> sentence(reading, random)).toList();

        Kernel<Tree> onWords = Kernels.spectrum(5).compose(ParseTrees::words);
        Kernel<Tree> onStructure = Kernels.subsetTree(0.5);
        CrossValidation folds = CrossValidation.of(5);
        System.out.println("From the words: "
                + folds.evaluate(Svm.of(onWords.normalize()), trees, readings).score());
        System.out.println("From the trees: "
                + folds.evaluate(Svm.of(onStructure.normalize()), trees, readings)
                        .score());
    }

    private static Tree sentence(String reading, Random random) {
        String verb = "(V " + pick(random, "saw", "chased", "painted", "found") + ")";
        String object = noun(random);
        String with = "(PP (P with) " + noun(random) + ")";
        String rest = reading.equals("verb") ? object + " " + with : "(NP " + object + " " + with + ")";
        return Tree.parse("(S " + noun(random) + " (VP " + verb + " " + rest + "))");
    }

    private static String noun(Random random) {
        return "(NP (D " + pick(random, "a", "the") + ") (N "
                + pick(random, "cat", "child", "stick", "telescope", "hat") + "))";
    }

    private static String pick(Random random, String... words) {
        return words[random.nextInt(words.length)];
    }

    private static String words(Tree tree) {
        return tree.isLeaf()
                ? tree.label()
                : tree.children().stream().map(ParseTrees::words).collect(Collectors.joining(" "));
    }
}
