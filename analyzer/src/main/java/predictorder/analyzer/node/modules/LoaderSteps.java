package predictorder.analyzer.node.modules;

import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Realm;

/** A stretch of the microtasks that Node's loader spends on its own promises. */
final class LoaderSteps extends Job {
    private final Realm realm;
    private final int left;
    private final Runnable eachStep;
    private final Runnable then;

    private LoaderSteps(Realm realm, int left, Runnable eachStep, Runnable then) {
        super(realm.run, "modules.label-loader");
        this.realm = realm;
        this.left = left;
        this.eachStep = eachStep;
        this.then = then;
    }

    /** Chains that many microtasks, and runs {@code then} in the last one. */
    static void pass(Realm realm, int count, Runnable eachStep, Runnable then) {
        if (count == 0) {
            then.run();
        } else {
            realm.host.enqueueMicrotask(new LoaderSteps(realm, count - 1, eachStep, then), "modules.loader-step");
        }
    }

    @Override
    protected void execute() {
        eachStep.run();
        pass(realm, left, eachStep, then);
    }
}
