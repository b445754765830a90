package dev.gramian.verification.laws;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Property;
import org.junit.platform.commons.support.AnnotationSupport;

/** Finds the laws of an interface by their annotation, as jqwik does, so that no test lists them. */
final class Laws {
    private Laws() {}

    /** Runs every law that a type declares or inherits, and gives the names of those that were skipped. */
    static <L> List<String> run(Class<? super L> type, L claim, Object subject) {
        List<Method> laws = Arrays.stream(type.getMethods())
                .filter(method -> AnnotationSupport.isAnnotated(method, Property.class))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
        List<String> skipped = new ArrayList<>();
        for (Method law : laws) {
            Object[] reporters = new Object[law.getParameterCount()];
            Arrays.fill(reporters, Claim.reporter(new ArrayList<>()));
            try {
                law.invoke(claim, reporters);
            } catch (InvocationTargetException e) {
                if (!(e.getCause() instanceof SkipHook.NotApplicable)) {
                    throw new AssertionError(subject + ": " + e.getCause(), e.getCause());
                }
                skipped.add(law.getName());
            } catch (IllegalAccessException e) {
                throw new LinkageError(law + " can't be called", e);
            }
        }
        return skipped;
    }
}
