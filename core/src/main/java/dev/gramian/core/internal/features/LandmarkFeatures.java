package dev.gramian.core.internal.features;

import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The Nyström feature map (Williams and Seeger, 2001): {@code φ(x) = L⁻¹k(landmarks, x)}, where {@code LL'} is the
 * landmarks' own Gram matrix.
 */
public final class LandmarkFeatures<T> extends BlockFeatures<T> {
    private static final int ROWS_AT_ONCE = GramMatrices.TILE;

    private final Evaluable<T> kernel;
    private final List<T> landmarks;
    private final Features<T> values;
    private final Cholesky factor;

    /** Keeps the landmarks, which must be copies, and at least one. */
    public LandmarkFeatures(Evaluable<T> kernel, List<T> landmarks, Cholesky factor) {
        super(landmarks.size(), index -> "landmark" + index);
        this.kernel = kernel;
        this.landmarks = landmarks;
        this.factor = factor;
        values = kernelValues(kernel, landmarks);
    }

    @Override
    public Optional<Source<T>> source() {
        return Optional.of(new Source<>(kernel, landmarks));
    }

    public Cholesky factor() {
        return factor;
    }

    /** Returns the map to the kernel values alone, which costs far less. Sums of it can be solved for afterwards. */
    public Features<T> unsolved() {
        return values;
    }

    /** Returns the map to a kernel's values with some landmarks. */
    public static <T> Features<T> kernelValues(Evaluable<T> kernel, List<T> landmarks) {
        List<Panel<T>> panels = Panel.blocks(kernel, landmarks, GramMatrices.TILE, Workspace.PLAIN);
        return new BlockFeatures<T>(landmarks.size(), index -> "landmark" + index) {
            @Override
            public void fill(List<? extends T> inputs, double[][] out, Workspace workspace) {
                inputs.forEach(input -> Inputs.apply(kernel, input, landmarks.get(0)));
                for (int top = 0; top < inputs.size(); top += ROWS_AT_ONCE) {
                    Panel<T> some = Panel.block(kernel, inputs, top / ROWS_AT_ONCE, ROWS_AT_ONCE);
                    GramMatrices.fill(some, panels, Arrays.copyOfRange(out, top, top + some.size()), workspace);
                }
            }
        };
    }

    @Override
    public void fill(List<? extends T> inputs, double[][] out, Workspace workspace) {
        values.fill(inputs, out, workspace);
        factor.solveLower(Arrays.copyOf(out, inputs.size()), workspace);
    }
}
