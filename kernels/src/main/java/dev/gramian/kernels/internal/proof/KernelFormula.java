package dev.gramian.kernels.internal.proof;

import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.ConstantNode;
import dev.gramian.core.internal.algebra.ExponentialNode;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.PowerNode;
import dev.gramian.core.internal.algebra.ProductNode;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hipparchus.fraction.BigFraction;

/**
 * A kernel as a formula in the distance {@code r}, the inner product {@code s}, and a variable {@code k1}, {@code k2} and so
 * on for each part that has no formula. If all its parts read the same columns, r and s are those of the columns.
 */
public final class KernelFormula {
    private final List<Node<?>> parts = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Integer> columns;
    private final Piecewise formula;

    public KernelFormula(Node<?> kernel) {
        List<List<Integer>> selections = selections(kernel);
        columns = selections.size() == 1 ? selections.get(0) : List.of();
        formula = combine(
                kernel,
                part -> columns.isEmpty() ? read(part) : combine(part.operands().get(0), this::read));
    }

    public Piecewise formula() {
        return formula;
    }

    /** Returns the columns that it reads, or none if it reads them all. */
    public List<Integer> columns() {
        return columns;
    }

    /** Returns the part that a variable stands for, unless that is r or s. */
    public Optional<Node<?>> part(String variable) {
        return variable.startsWith("k")
                ? Optional.of(parts.get(Integer.parseInt(variable.substring(1)) - 1))
                : Optional.empty();
    }

    /** Returns the distinct lists of columns that the parts read. An empty one stands for all. */
    static List<List<Integer>> selections(Node<?> kernel) {
        return isArithmetic(kernel)
                ? kernel.operands().stream()
                        .flatMap(operand -> selections(operand).stream())
                        .distinct()
                        .toList()
                : List.of(selection(kernel));
    }

    static List<Integer> selection(Node<?> node) {
        return node instanceof MappedNode<?, ?> mapped && mapped.map() instanceof ColumnSelection selection
                ? selection.columns()
                : List.of();
    }

    private static boolean isArithmetic(Node<?> node) {
        return node instanceof SumNode
                || node instanceof ProductNode
                || node instanceof ScaleNode
                || node instanceof PowerNode
                || node instanceof ExponentialNode
                || node instanceof ConstantNode;
    }

    /** Does a kernel's arithmetic on formulas of its other parts. */
    static Piecewise combine(Node<?> node, Function<Node<?>, Piecewise> part) {
        Budget.spend(1);
        if (!isArithmetic(node)) {
            return part.apply(node);
        }
        List<Piecewise> operands =
                node.operands().stream().map(operand -> combine(operand, part)).toList();
        if (node instanceof SumNode<?> sum) {
            return FormulaReader.sum(operands, sum.negated());
        }
        if (node instanceof ScaleNode<?> scale) {
            return operands.get(0).times(FormulaReader.number(scale.factor()));
        }
        if (node instanceof PowerNode<?> power) {
            BigFraction exponent = FormulaReader.number(power.exponent()).rational();
            Piecewise result = operands.get(0).pow(exponent);
            return exponent.isInteger() ? result : FormulaReader.defined(result);
        }
        if (node instanceof ConstantNode<?> constant) {
            return Piecewise.of(FormulaReader.number(constant.value()));
        }
        return node instanceof ExponentialNode
                ? operands.get(0).map(Functions::exp)
                : operands.stream().reduce(Piecewise::times).orElseThrow();
    }

    /** Returns the formula of a node's profile, with its arguments put in. */
    public static Optional<Piecewise> profile(Node<?> node) {
        if (!(node instanceof ProfileNode<?> applied)) {
            return Optional.empty();
        }
        Map<String, Expr> arguments = new HashMap<>();
        applied.profile().call().arguments().forEach(argument -> arguments.put(argument.name(), argument.value()));
        return applied.profile().formula().map(text -> {
            Budget.spend(text.length());
            return FormulaReader.read(SyntaxParser.parse(text).substitute(arguments));
        });
    }

    private Piecewise read(Node<?> node) {
        Optional<Piecewise> own = profile(node);
        if (node.operands().isEmpty()) {
            return own.orElseGet(() -> Piecewise.of(variable(node)));
        }
        // In a kernel's feature space, the inner product is that kernel.
        return own.filter(profile -> !profile.variables().containsAll(Piecewise.R.variables()))
                .map(profile -> profile.map(term -> Calculus.substitute(
                        term, FormulaReader.S, variable(node.operands().get(0)))))
                .orElseGet(() -> Piecewise.of(variable(node)));
    }

    private Term variable(Node<?> node) {
        // Two pieces of code may print alike.
        Undecided.unless(!node.expression().hasCode(), "a part of the kernel exists only as code");
        int number = numbers.computeIfAbsent(Printer.print(node.expression()), text -> {
            parts.add(node);
            return parts.size();
        });
        return Term.variable("k" + number);
    }
}
