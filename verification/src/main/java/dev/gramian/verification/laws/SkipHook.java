package dev.gramian.verification.laws;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Reports a law that doesn't apply as skipped. jqwik would count its own assumptions as a pass. */
final class SkipHook implements AroundPropertyHook {
    /** Says why a law doesn't apply. */
    static final class NotApplicable extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotApplicable(String reason) {
            super(reason, null, false, false);
        }
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        PropertyExecutionResult result = property.execute();
        return result.throwable()
                .filter(NotApplicable.class::isInstance)
                .map(reason -> result.mapTo(PropertyExecutionResult.Status.ABORTED, reason))
                .orElse(result);
    }

    /** Runs inside the hooks that report. */
    @Override
    public int aroundPropertyProximity() {
        return 100;
    }
}
