package org.example.deliveries;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up two years of deliveries. About one in eight is late: mostly long ones, in the hills, and lately. */
public final class DeliveryLog {
    private static final DateTimeFormatter DAY_FIRST = DateTimeFormatter.ofPattern("dd/MM/yyyy");

    private DeliveryLog() {}

    /** Writes a CSV file, in which some distances are missing. Each driver has ten rows. */
    public static Path write(Path file, int rows, long seed) throws IOException {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of("driver,day,route,km,outcome"));
        for (int row = 0; row < rows; row++) {
            int day = random.nextInt(730);
            String route = List.of("city", "coast", "hills").get(random.nextInt(3));
            long km = Math.round(Math.exp(3 + 0.7 * random.nextGaussian()));
            double delay =
                    Math.log(1 + km) + (route.equals("hills") ? 1 : 0) + day / 730.0 + 0.2 * random.nextGaussian();
            lines.add(String.join(
                    ",",
                    "D" + row / 10,
                    LocalDate.of(2024, 1, 1).plusDays(day).format(DAY_FIRST),
                    route,
                    row % 50 == 49 ? "" : Long.toString(km),
                    delay > 5 ? "late" : "on time"));
        }
        return Files.write(file, lines);
    }
}
