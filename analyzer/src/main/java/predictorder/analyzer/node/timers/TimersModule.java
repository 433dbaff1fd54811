package predictorder.analyzer.node.timers;

import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;

/** https://nodejs.org/api/timers.html */
public final class TimersModule extends CoreModule {
    private final NodeTimers timers;
    private final Members globals;

    /** It also defines the global functions, which are the same objects as its exports. */
    public TimersModule(NodeLoop loop) {
        super(loop.realm(), "timers");
        this.timers = new NodeTimers(loop);
        this.globals = new Members(realm, new JsObject(null));
        globals.methods(timers, NodeTimers.GLOBALS);
        globals.value("setTimeout", new Promisifiable("setTimeout", 2));
        globals.value("setImmediate", new Promisifiable("setImmediate", 1));
        copyInto(realm.global);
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
        exports.lazy(name -> NodeServices.of(realm).coreModule("timers/promises"), "promises");
    }

    /** A timer function that tells {@code util.promisify} of its form in {@code timers/promises}. */
    private final class Promisifiable extends NativeFunction {
        Promisifiable(String name, int arity) {
            super(TimersModule.this.realm, name, arity, timers);
        }

        @Override
        protected void install() {
            super.install();
            TimerPromises promises = (TimerPromises) NodeServices.of(realm).coreModule("timers/promises");
            put(realm.symbolFor("nodejs.util.promisify.custom"), promises.function(name()), Property.CONFIGURABLE);
        }
    }
}
