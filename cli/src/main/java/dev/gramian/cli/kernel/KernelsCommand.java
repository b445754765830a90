package dev.gramian.cli.kernel;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.Json;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.CatalogueEntry;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gramian kernels}. */
@Command(
        name = "kernels",
        description = "Lists the kernels, or describes one.",
        footer = {"", "Example:", "  gramian kernels matern"})
public final class KernelsCommand extends Subcommand {

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The kernel to describe.")
    private @Nullable String name;

    @Override
    public Integer call() {
        List<CatalogueEntry> entries = Defaults.CATALOGUE.entries();
        PrintWriter out = terminal().out();
        if (name != null) {
            String asked = name;
            CatalogueEntry entry = Defaults.CATALOGUE
                    .find(asked)
                    .orElseThrow(() -> new InvalidInputException("There is no kernel named '" + asked + "'. "
                            + Wording.offer(
                                    asked,
                                    entries.stream().map(CatalogueEntry::name).toList())));
            if (json) {
                Json.print(out, describe(entry));
            } else {
                out.println(entry + "\n\nFormula   " + entry.formula() + "\nDomain    " + entry.domain() + "\n");
                entry.parameters()
                        .forEach((parameter, description) -> out.println("  " + parameter + ": " + description));
                entry.examples().forEach(example -> out.println("  Example: " + example));
            }
        } else if (json) {
            Json.print(out, Json.object("kernels", entries.stream().map(KernelsCommand::describe)));
        } else {
            int width = entries.stream()
                            .mapToInt(entry -> entry.toString().length())
                            .max()
                            .orElse(0)
                    + 2;
            entries.forEach(entry ->
                    out.println(entry + " ".repeat(width - entry.toString().length()) + entry.domain()));
            out.println(
                    "\nCombine them with + * ^, exp, normalize, on, transform, anchor and over. For a formula: gramian kernels NAME");
        }
        return ExitStatus.DONE;
    }

    private static Map<String, Object> describe(CatalogueEntry entry) {
        return Json.object("name", entry.name())
                .with("formula", entry.formula())
                .with("parameters", entry.parameters())
                .with("domain", entry.domain())
                .with("examples", entry.examples());
    }
}
