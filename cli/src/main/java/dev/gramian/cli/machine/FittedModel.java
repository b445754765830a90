package dev.gramian.cli.machine;

import dev.gramian.machines.Model;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A model of prepared rows, with what prepares them.
 *
 * @param description adds the kernel, the settings and the fit to a report
 */
public record FittedModel<T>(UnaryOperator<T> preparation, Model model, Consumer<TrainingReport> description) {}
