package predictorder.analyzer.node.timers;

import java.util.List;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/timers.html */
public final class TimersModule extends CoreModule {
    private final NodeTimers timers;
    private final Members globals;

    /** It also defines the global functions, which are the same objects as its exports. */
    public TimersModule(NodeLoop loop) {
        super(loop.realm(), "timers");
        this.timers = new NodeTimers(loop);
        this.globals = new Members(realm, new JsObject(null));
        globals.enumerable().methods(timers, NodeTimers.GLOBALS);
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

    /** What {@code util.promisify} makes of setTimeout or setImmediate; undefined for any other function. */
    public Value promisified(Value function) {
        for (String name : List.of("setTimeout", "setImmediate")) {
            if (function == globals.target().get(name)) {
                return ((TimerPromises) NodeServices.of(realm).coreModule("timers/promises")).function(name);
            }
        }
        return Undefined.VALUE;
    }

    @Override
    protected void defineExports(Members exports) {
        copyInto(this);
        exports.lazy(name -> NodeServices.of(realm).coreModule("timers/promises"), "promises");
    }
}
