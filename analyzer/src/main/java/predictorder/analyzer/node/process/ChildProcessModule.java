package predictorder.analyzer.node.process;

import java.util.List;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** {@code child_process}. What a child does is not followed, so all that is modelled is which calls wait for it. */
public final class ChildProcessModule {
    private ChildProcessModule() {}

    public static Value create(Realm realm) {
        Unknown module = Unknown.foreign(realm, "child_process");
        Members blocking = new Members(realm, realm.newObject()).blocking();
        for (String name : List.of("execSync", "execFileSync")) {
            module.remember(JsString.of(name), () -> blocking.function(name, 2, ChildProcessModule::execute));
        }
        module.remember(JsString.of("spawnSync"), () -> blocking.function("spawnSync", 3, ChildProcessModule::spawn));
        return module;
    }

    /** It reports a failure in its result. */
    private static Value spawn(Call call) {
        waitForChild(call);
        return Unknown.of(call.realm(), UnknownType.OBJECT, "result of spawnSync");
    }

    private static Value execute(Call call) {
        Realm realm = call.realm();
        waitForChild(call);
        // A failure that nothing can catch would only add an order that crashes here, so it is left to the guess.
        boolean isUnguarded = realm.run.callStack != null && !realm.run.callStack.mayCatch();
        if (isUnguarded) {
            realm.run.guess(Phrase.of("process.assume-child-succeeds", call.name()));
        }
        boolean succeeds = isUnguarded
                || realm.run.chooser.either(
                        Condition.Kind.FAILURE,
                        Phrase.of("process.when-child-succeeds", Site.lineOf(realm.run.here())),
                        Phrase.of("process.when-child-fails", Site.lineOf(realm.run.here())),
                        realm.run.here());
        if (succeeds) {
            return Unknown.of(realm, UnknownType.ANY, "output of " + call.name());
        }
        JsObject error = realm.newError(Intrinsic.ERROR, Marks.unknown("why the command failed"));
        for (String detail : List.of("status", "signal", "output", "pid", "stdout", "stderr")) {
            error.put(detail, Unknown.of(realm, UnknownType.ANY, detail + " of the command"));
        }
        throw new Thrown(error);
    }

    private static void waitForChild(Call call) {
        Run run = call.realm().run;
        run.guess(Phrase.of("process.assume-child-silent", call.name()));
        run.clock.allow(Clock.UNBOUNDED);
    }
}
