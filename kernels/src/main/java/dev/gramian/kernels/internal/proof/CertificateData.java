package dev.gramian.kernels.internal.proof;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.internal.symbolic.Budget;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A claim and its steps, and their form as the maps, lists, texts and numbers of JSON. */
public record CertificateData(Claim claim, List<Step> steps) {
    private static final int FORMAT = 1;

    /** Requires that the steps hold and show the claim. The budget covers any proofs within the kernel's text too. */
    public void check(Catalogue catalogue) {
        Budget.within(Checker.BUDGET, () -> claim.check(steps, catalogue));
    }

    public Map<String, Object> toMap() {
        return object(
                "format", FORMAT,
                "kernel", claim.kernel(),
                "claim",
                        object(
                                "verdict", claim.proved() ? "proved" : "refuted",
                                "class", claim.property().toString(),
                                "inputs", claim.inputs().toString(),
                                "dimension", dimension(claim.dimension(), "all")),
                "steps", steps.stream().map(CertificateData::toMap).toList());
    }

    private static Map<String, Object> toMap(Step step) {
        Finding finding = step.finding();
        Map<String, Object> conclusion = object(
                "expression", step.expression(), "class", finding.property().toString());
        if (finding.holdsUpTo() != Finding.NONE) {
            conclusion.put("holdsUpTo", dimension(finding.holdsUpTo(), "all"));
        }
        if (finding.failsFrom() != Finding.NONE) {
            conclusion.put("failsFrom", dimension(finding.failsFrom(), "some"));
        }
        return object(
                "rule",
                step.rule(),
                "from",
                step.from(),
                "parameters",
                new LinkedHashMap<>(step.parameters()),
                "conclusion",
                conclusion);
    }

    private static Object dimension(int dimension, String unlimited) {
        return dimension == Finding.ALL ? unlimited : dimension;
    }

    private static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int k = 0; k < keysAndValues.length; k += 2) {
            map.put((String) keysAndValues[k], keysAndValues[k + 1]);
        }
        return map;
    }

    /** Reads that form, or refuses it and names the entry that is wrong. */
    public static CertificateData fromMap(Map<?, ?> map) {
        Entry root = new Entry("", map);
        if (root.get("format").whole() != FORMAT) {
            throw new InvalidInputException("The certificate has format " + root.get("format").value
                    + ", but this release reads " + FORMAT + ".");
        }
        Entry claim = root.get("claim");
        return new CertificateData(
                new Claim(
                        root.get("kernel").text(),
                        claim.get("verdict").oneOf("proved", "refuted").equals("proved"),
                        claim.get("class").oneOf(Property.POSITIVE, Property.CONDITIONAL),
                        claim.get("inputs").oneOf(Claim.Inputs.values()),
                        claim.get("dimension").dimension("all")),
                root.get("steps").list().stream().map(CertificateData::step).toList());
    }

    private static Step step(Entry step) {
        Entry conclusion = step.get("conclusion");
        Map<String, String> parameters = new LinkedHashMap<>();
        step.get("parameters")
                .map()
                .keySet()
                .forEach(name -> parameters.put(
                        name.toString(), step.get("parameters").get(name).text()));
        return new Step(
                step.get("rule").text(),
                step.get("from").list().stream().map(Entry::whole).toList(),
                parameters,
                conclusion.get("expression").text(),
                new Finding(
                        conclusion.get("class").oneOf(Property.values()),
                        conclusion.get("holdsUpTo").value == null
                                ? Finding.NONE
                                : conclusion.get("holdsUpTo").dimension("all"),
                        conclusion.get("failsFrom").value == null
                                ? Finding.NONE
                                : conclusion.get("failsFrom").dimension("some")));
    }

    /** A value, with the path to it for error messages. */
    private record Entry(String path, @Nullable Object value) {
        private InvalidInputException isNot(String expected) {
            return new InvalidInputException("The certificate's entry '" + Values.brief(path) + "' "
                    + (value == null ? "is missing." : "must be " + expected + "."));
        }

        Map<?, ?> map() {
            if (value instanceof Map<?, ?> map) {
                return map;
            }
            throw isNot("an object");
        }

        Entry get(Object key) {
            return new Entry((path.isEmpty() ? "" : path + ".") + key, map().get(key));
        }

        List<Entry> list() {
            if (value instanceof List<?> list) {
                return IntStream.range(0, list.size())
                        .mapToObj(k -> new Entry(path + "[" + k + "]", list.get(k)))
                        .toList();
            }
            throw isNot("a list");
        }

        String text() {
            if (value instanceof String text) {
                return text;
            }
            throw isNot("text");
        }

        int whole() {
            if (value instanceof Number number && number.doubleValue() == number.intValue() && number.intValue() > 0) {
                return number.intValue();
            }
            throw isNot("a whole number above 0");
        }

        int dimension(String unlimited) {
            return unlimited.equals(value) ? Finding.ALL : whole();
        }

        @SafeVarargs
        @SuppressWarnings("varargs") // The array is only read.
        final <E> E oneOf(E... choices) {
            return Stream.of(choices)
                    .filter(choice -> choice.toString().equals(value))
                    .findFirst()
                    .orElseThrow(() -> isNot("one of " + Arrays.toString(choices)));
        }
    }
}
