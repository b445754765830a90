package dev.gramian.io.internal.parts;

import dev.gramian.core.internal.store.Archive;
import dev.gramian.machines.pipeline.PipelineModel;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The classes that a file can hold, by the names that it has for them. The names are part of the format, and the classes
 * are not. Each has {@code Archive store()} and a static {@code restore(Archive)}, which are reached by reflection so that
 * they needn't be public. A file can make this call no other class.
 */
public final class Kinds {
    private static final Map<String, String> CLASSES = """
            exactFeatures core.internal.map.ExactFeatures
            identityFeatures core.internal.map.IdentityFeatures
            landmarkFeatures core.internal.map.LandmarkFeatures
            fourierFeatures kernels.internal.random.FourierFeatures
            fastfoodFeatures kernels.internal.random.Fastfood
            evidence machines.Evidence
            expansion machines.internal.Expansion
            linearFunctions machines.internal.LinearFunctions
            ballots machines.internal.vote.Ballots
            votingClassifier machines.internal.vote.VotingClassifier
            votingRegressor machines.internal.vote.VotingRegressor
            neighborhood machines.neighbors.Neighborhood
            variable machines.variable.Variable
            encoder machines.pipeline.Encoder
            standardizer machines.pipeline.Standardizer
            pipeline machines.pipeline.PipelineModel
            svm machines.svm.SvmModel
            calibratedSvm machines.svm.CalibratedSvmModel
            svr machines.svm.SvrModel
            oneClassSvm machines.svm.OneClassSvmModel
            ridge machines.ridge.RidgeModel
            multiRidge machines.ridge.MultiRidgeModel
            ridgeClassifier machines.ridge.RidgeClassifier
            leastSquares machines.ridge.LeastSquaresModel
            gaussianProcess machines.gp.GaussianProcessModel
            pca machines.components.KernelPcaModel
            ica machines.components.KernelIcaModel
            kMeans machines.clustering.KernelKMeansModel
            representer machines.representer.RepresenterModel
            localAverage machines.smoothing.LocalAverage
            vocabulary hypernet.internal.match.Vocabulary
            network hypernet.internal.match.Network
            gradedVote hypernet.memory.GradedVote
            parzenWindow hypernet.memory.ParzenWindow
            hypernetClassifier hypernet.rules.HypernetClassifier
            hypernetRegressor hypernet.rules.HypernetRegressor
            """.lines().collect(Collectors.toMap(
            line -> line.substring(0, line.indexOf(' ')),
            line -> "dev.gramian." + line.substring(line.indexOf(' ') + 1)));

    private static final Map<String, String> NAMES =
            CLASSES.keySet().stream().collect(Collectors.toMap(CLASSES::get, name -> name));

    private Kinds() {}

    public static Set<String> names() {
        return CLASSES.keySet();
    }

    /** Returns a part's contents, with its kind first, if it is of a class that can be stored. */
    public static Optional<Archive> store(Object part) {
        Class<?> type = part instanceof PipelineModel ? PipelineModel.class : part.getClass();
        return Optional.ofNullable(NAMES.get(type.getName())).map(kind -> {
            Archive archive = new Archive().put("kind", kind);
            ((Archive) call(kind, "store", part)).entries().forEach(archive::put);
            return archive;
        });
    }

    public static Object restore(String kind, Archive archive) {
        return call(kind, "restore", null, archive);
    }

    private static Object call(String kind, String name, @Nullable Object receiver, Object... arguments) {
        try {
            Method method = Class.forName(Objects.requireNonNull(CLASSES.get(kind), "an unknown kind '" + kind + "'"))
                    .getDeclaredMethod(
                            name, Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new));
            method.setAccessible(true);
            return Objects.requireNonNull(method.invoke(receiver, arguments));
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Gramian's modules aren't of one version: " + kind + " lacks " + name, e);
        }
    }
}
