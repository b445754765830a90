package dev.gramian.examples;

import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.hypothesis.PermutationTest;
import java.nio.file.Path;
import java.util.List;

/** Asks whether earthquakes that are near in space are also near in time, as aftershocks are. */
public final class Earthquakes {
    private Earthquakes() {}

    public static void main(String[] arguments) {
        Table quakes = Table.read(Path.of("examples/data/earthquakes.csv"));
        List<double[]> kilometres = quakes.vectors(List.of("east_km", "north_km"));
        double[] hours = quakes.column("hour").numbers();

        PermutationTest test = PermutationTest.of(999);
        System.out.println("HSIC: " + test.spaceTime(Kernels.gaussian(10), kilometres, Kernels.gaussian(6), hours));
        System.out.println("Knox: " + test.knox(kilometres, hours, 10, 6));
        System.out.println("Mantel: " + test.mantel(kilometres, hours));
    }
}
