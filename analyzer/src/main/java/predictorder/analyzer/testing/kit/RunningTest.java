package predictorder.analyzer.testing.kit;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** What the assertions of one test leave to be checked at its end. */
public final class RunningTest {
    private final TestKit kit;
    private final Expect shared;
    /** The errors of failed soft assertions, and one for each asynchronous assertion that nobody has awaited yet. */
    private final JsCollection failures;

    private @Nullable Expect own;

    RunningTest(TestKit kit, Expect shared) {
        this.kit = kit;
        this.shared = shared;
        this.failures = JsCollection.newSet(kit.realm);
    }

    /** The {@code expect} of Vitest's test context. Once it is asked for, only its assertions are counted. */
    public JsObject expect() {
        if (own == null) {
            own = new Expect(kit, this);
        }
        return own.function();
    }

    /** The error that fails the test although it threw none, such as that of {@code expect.assertions}; or null. */
    public @Nullable Value finish() {
        Value miscount = (own == null ? shared : own).miscount();
        if (miscount != null || failures.size() == 0) {
            return miscount;
        }
        kit.requireMajor(0, 5, "expect.soft, await expect");
        return failures.entries().get(0).key();
    }

    void failSoftly(Thrown failure) {
        failures.add(failure.value(kit.realm));
    }

    /** A thenable that stands for the promise and notices whether the test waits for it. */
    JsObject mustAwait(String assertion, Supplier<JsObject> promise) {
        Value error = kit.failure("Promise returned by `" + assertion + "` was not awaited")
                .value(kit.realm);
        failures.add(error);
        JsObject thenable = kit.realm.newObject();
        for (String name : List.of("then", "catch", "finally")) {
            thenable.put(name, kit.function(1, call -> {
                failures.remove(error);
                return promise.get().invoke(name, call.arguments());
            }));
        }
        return thenable;
    }
}
