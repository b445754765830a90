package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.Stream;

/**
 * The kernel that a {@link Profile} gives on a {@link Space}. If that is another kernel's feature space, the other
 * kernel is this node's operand, and passes on its domain, assumptions and hyperparameters.
 */
public final class ProfileNode<T> extends Node<T> {
    private final Profile profile;
    private final Space<T> space;

    public ProfileNode(Profile profile, Space<T> space) {
        super(
                profile.evaluator(space),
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
        return profile.hyperparameters();
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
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
