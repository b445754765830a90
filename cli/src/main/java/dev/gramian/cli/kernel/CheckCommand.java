package dev.gramian.cli.kernel;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.Json;
import dev.gramian.io.CertificateFile;
import dev.gramian.kernels.Certificate;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gramian check}. */
@Command(
        name = "check",
        description = "Checks a certificate, with no search. Exits with 1 if it doesn't hold.",
        footer = {
            "",
            "Example:",
            "  gramian verify 'radial(exp(-r^1.5))' --certificate proof.json",
            "  gramian check proof.json"
        })
public final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "What 'verify --certificate' wrote, or - for standard input.")
    private Path file = Path.of("-");

    @Override
    public Integer call() {
        Certificate certificate = Terminal.isStandard(file)
                ? CertificateFile.read(terminal().in(), "standard input")
                : CertificateFile.read(file);
        Optional<String> fault = certificate.fault(Defaults.CATALOGUE);
        String claim = Wording.brief(certificate.kernel()) + " is " + certificate.claim();
        if (json) {
            Json.print(
                    terminal().out(),
                    Json.object("holds", fault.isEmpty())
                            .with("kernel", certificate.kernel())
                            .with("claim", certificate.claim())
                            .with("fault", fault));
        } else {
            terminal()
                    .out()
                    .println(fault.map(reason -> "The certificate doesn't show that " + claim + ": " + reason)
                            .orElseGet(() -> "The certificate holds: " + claim + ".\n\n"
                                    + certificate.toString().indent(2).stripTrailing()));
        }
        return fault.isEmpty() ? ExitStatus.DONE : ExitStatus.REFUTED;
    }
}
