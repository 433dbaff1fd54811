package predictorder.analyzer.node.timers;

import java.util.function.Supplier;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.value.Effect;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/timers.html */
public final class TimersModule extends CoreModule {
    private final NodeTimers timers;
    private final Members globals;

    /** Also defines the global timer functions, which are the same objects as the module's exports. */
    public TimersModule(NodeLoop loop) {
        super(loop.realm(), "timers");
        this.timers = NodeTimers.of(loop);
        this.globals = new Members(realm, new JsObject(null)).isolated();
        definePromisifiable("setTimeout", 2, timers::setTimeout, () -> promises().timeout);
        globals.queueing().method("setInterval", 2, timers::setInterval);
        definePromisifiable("setImmediate", 1, timers::setImmediate, () -> promises().immediate);
        globals.procedure("clearTimeout", 1, call -> timers.clear(false, call.argument(0)));
        globals.procedure("clearInterval", 1, call -> timers.clear(false, call.argument(0)));
        globals.procedure("clearImmediate", 1, call -> timers.clear(true, call.argument(0)));
        copyInto(realm.global);
    }

    private void definePromisifiable(String name, int arity, Native body, Supplier<Value> promised) {
        globals.value(name, new Promisifiable(name, arity, body, promised));
    }

    private TimerPromises promises() {
        return (TimerPromises) NodeServices.of(realm).coreModule("timers/promises");
    }

    private void copyInto(JsObject target) {
        for (Key name : globals.target().ownKeys()) {
            target.put(name, globals.target().get(name), Property.ALL);
        }
    }

    public NodeTimers timers() {
        return timers;
    }

    @Override
    protected void defineExports(Members exports) {
        copyInto(this);
        exports.lazy("promises", () -> NodeServices.of(realm).coreModule("timers/promises"));
    }

    /** A timer function that tells {@code util.promisify} of its form in {@code timers/promises}. */
    private final class Promisifiable extends NativeFunction {
        private final Supplier<Value> promised;

        Promisifiable(String name, int arity, Native body, Supplier<Value> promised) {
            super(TimersModule.this.realm, name, arity, body);
            this.promised = promised;
            declare(Effect.QUEUES);
            declareIsolated();
        }

        @Override
        protected void install() {
            super.install();
            put(realm.symbolFor("nodejs.util.promisify.custom"), promised.get(), Property.CONFIGURABLE);
        }
    }
}
