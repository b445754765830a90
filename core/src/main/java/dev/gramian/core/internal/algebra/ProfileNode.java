package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ParameterSelection;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The kernel that a {@link Profile} gives on a {@link Space}. If that is another kernel's feature space, the other
 * kernel is this node's operand, and passes on its domain, assumptions and hyperparameters.
 */
public final class ProfileNode<T> extends Node<T> {
    private final Profile profile;
    private final Space<T> space;

    /** Whether the profile's length is 1 and no hyperparameter, because the coordinates have lengths of their own. */
    private final boolean unitLength;

    public ProfileNode(Profile profile, Space<T> space) {
        this(profile, space, false);
    }

    private ProfileNode(Profile profile, Space<T> space, boolean unitLength) {
        super(
                unitLength ? withoutLength(profile, space) : profile.evaluator(space),
                space.kernel().map(node -> node.validity() == Validity.POSITIVE).orElse(true)
                        ? profile.validity()
                        : Validity.UNKNOWN,
                space.kernel().stream().toList(),
                Stream.concat(
                                space.kernel().stream().flatMap(node -> node.domain().stream()),
                                profile.domain(space).stream())
                        .toList());
        this.profile = profile;
        this.space = space;
        this.unitLength = unitLength;
    }

    private static <T> Evaluator<T> withoutLength(Profile profile, Space<T> space) {
        return new ParameterSelection<>(
                profile.evaluator(space),
                IntStream.range(0, profile.parameterCount())
                        .filter(p -> profile.hyperparameters().get(p).lengthPower() == 0)
                        .toArray());
    }

    /** Returns this kernel of vectors with its length held at 1. */
    Node<T> withUnitLength() {
        return space.kernel().isPresent()
                ? this
                : new ProfileNode<>(
                        atUnitLength(parameters().stream()
                                .filter(each -> each.lengthPower() == 0)
                                .mapToDouble(Hyperparameter::value)
                                .iterator()),
                        space,
                        true);
    }

    /** A rate of a half is a length of 1. */
    private Profile atUnitLength(PrimitiveIterator.OfDouble others) {
        return profile.rebuild(DoubleStream.of(profile.hyperparameters().stream()
                        .mapToDouble(each ->
                                each.lengthPower() == 0 ? others.nextDouble() : each.lengthPower() == 1 ? 1 : 0.5)
                        .toArray())
                .iterator());
    }

    @Override
    public Expr expression() {
        return space.kernel()
                .map(node -> Expr.call("over", profile.call(), node.expression()))
                .orElseGet(profile::call);
    }

    @Override
    public String reason() {
        if (validity() != profile.validity()) {
            return "only a positive semi-definite kernel has a feature space";
        }
        return profile.reason() + (space.kernel().isPresent() ? ", in the feature space of a kernel" : "");
    }

    @Override
    public List<Hyperparameter> parameters() {
        return profile.hyperparameters().stream()
                .filter(each -> !unitLength || each.lengthPower() == 0)
                .toList();
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        if (unitLength) {
            return new ProfileNode<>(atUnitLength(values), space, true);
        }
        Profile rebuilt = profile.rebuild(values);
        return new ProfileNode<>(
                rebuilt,
                space.kernel()
                        .<Space<T>>map(node -> new KernelSpace<>(node.rebuild(values)))
                        .orElse(space));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return profile.features(space, sample);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return space.kernel().isPresent() ? Optional.empty() : profile.spectrum();
    }

    @Override
    public Evaluator<T> squaredDistance() {
        return profile.squaredDistance(space).orElseGet(super::squaredDistance);
    }

    public Profile profile() {
        return profile;
    }
}
