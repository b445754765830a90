package dev.gramian.machines.internal.store;

import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.auto.AutoClassifier;
import dev.gramian.machines.auto.AutoModel;
import dev.gramian.machines.auto.AutoRegressor;
import dev.gramian.machines.clustering.KernelKMeansModel;
import dev.gramian.machines.components.KernelIcaModel;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.gp.GaussianProcessClassifier;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.vote.Ballots;
import dev.gramian.machines.internal.vote.VotingClassifier;
import dev.gramian.machines.internal.vote.VotingRegressor;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.representer.RepresenterModel;
import dev.gramian.machines.ridge.LeastSquaresModel;
import dev.gramian.machines.ridge.MultiRidgeModel;
import dev.gramian.machines.ridge.RidgeClassifier;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.smoothing.NadarayaWatson;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.svm.SvrModel;
import dev.gramian.machines.variable.Variable;
import java.lang.invoke.MethodHandles;

/** The classes of this module that register a kind of saved part. A new model adds its class here. */
public final class MachineKinds {
    private MachineKinds() {}

    public static void register() {
        Kinds.addOwners(
                MethodHandles.lookup(),
                Evidence.class,
                DualExpansion.class,
                LinearFunctions.class,
                Ballots.class,
                VotingClassifier.class,
                VotingRegressor.class,
                NearestNeighbors.class,
                Variable.class,
                Encoder.class,
                Standardizer.class,
                PipelineModel.class,
                DecisionClassifier.class,
                AutoModel.class,
                AutoClassifier.class,
                AutoRegressor.class,
                SvmModel.class,
                CalibratedSvmModel.class,
                SvrModel.class,
                OneClassSvmModel.class,
                RidgeModel.class,
                MultiRidgeModel.class,
                RidgeClassifier.class,
                LeastSquaresModel.class,
                GaussianProcessModel.class,
                GaussianProcessClassifier.class,
                KernelPcaModel.class,
                KernelIcaModel.class,
                KernelKMeansModel.class,
                RepresenterModel.class,
                NadarayaWatson.class);
    }
}
