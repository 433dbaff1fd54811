package predictorder.analyzer.web.event;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.ListenerCall;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.Undici;
import predictorder.analyzer.web.idl.WebChange;

/** One event's way through its listeners: https://dom.spec.whatwg.org/#concept-event-dispatch */
final class Dispatch {
    private final Realm realm;
    private final WebHost host;
    private final EventTarget target;
    private final WebEvent event;
    private final EventPath path;

    Dispatch(Realm realm, EventTarget target, WebEvent event) {
        this.realm = realm;
        this.host = WebHost.of(realm);
        this.target = target;
        this.event = event;
        this.path = new EventPath(target, event);
    }

    boolean run() {

        EventTarget.Activation activation = null;
        boolean heard = false;
        for (EventPath.Stage stage : path.stages) {
            EventTarget node = stage.node();
            heard |= !node.listeners(event.type).isEmpty();
            if (activation == null && (node == target || event.bubbles)) {
                activation = node.activationFor(event);
            }
        }
        if (heard && !event.trusted) {
            realm.run.log.note("web.dispatch", event.type);
        }
        event.begin(target, path);
        if (activation != null) {
            activation.begin();
        }
        if (realm.run.runtime.isNode()) {
            visitOnNode();
        } else {
            travel();
        }
        path.leave();
        event.end();
        if (activation != null && event.cancelled) {
            activation.undo();
        } else if (activation != null) {
            activation.finish();
        }
        return !event.cancelled;
    }

    /** At a target outside the document tree, Chrome calls capturing listeners in their turn and not first. */
    private void travel() {
        boolean inOnePass = !target.isTreeNode() && realm.run.runtime.family() == JsRuntime.Family.CHROME;
        Predicate<Listener> captures = listener -> listener.is(Listener.CAPTURE);
        for (int i = path.stages.size() - 1; i >= (inOnePass ? 1 : 0); i--) {
            visit(path.stages.get(i), WebEvent.CAPTURING, captures);
        }
        for (EventPath.Stage stage : path.stages) {
            if (event.bubbles || stage.isAtTarget()) {
                visit(stage, WebEvent.BUBBLING, inOnePass && stage.isAtTarget() ? listener -> true : captures.negate());
            }
        }
    }

    /** The list is copied, so a listener that is added to this node now is too late. */
    private void visit(EventPath.Stage stage, int direction, Predicate<Listener> called) {
        EventTarget node = stage.node();
        int phase = stage.isAtTarget() ? WebEvent.AT_TARGET : direction;
        event.stopped |= phase == WebEvent.BUBBLING && node.swallows(event);
        if (event.stopped) {
            return;
        }
        path.enter(stage);
        event.phase = phase;
        for (Listener listener : List.copyOf(node.listeners(event.type))) {
            if (called.test(listener)) {
                invoke(node, listener);
            }
        }
    }

    /**
     * Node has no phases. It looks up the next listener before each call, so one that is added meanwhile runs unless
     * the last listener added it. It also resets {@code eventPhase} once the first listener has returned.
     */
    private void visitOnNode() {
        event.currentTarget = target;
        event.phase = WebEvent.AT_TARGET;
        List<Listener> turn = new ArrayList<>(target.listeners(event.type));
        for (int i = 0; i < turn.size(); i++) {
            Listener listener = turn.get(i);
            if (i == turn.size() - 1 && !listener.removed) {
                List<Listener> current = target.listeners(event.type);
                turn.addAll(current.subList(current.lastIndexOf(listener) + 1, current.size()));
            }
            if (invoke(target, listener)) {
                event.phase = WebEvent.NONE;
                event.currentTarget = realm.has(WebChange.CURRENT_TARGET_CLEARED_EARLY) ? null : target;
            }
        }
    }

    /** Calls the listener, unless it was removed or propagation has stopped. Returns whether it was called. */
    private boolean invoke(EventTarget node, Listener listener) {
        realm.run.budget.charge(1);
        if (listener.removed || (event.stoppedAtOnce && !listener.is(Listener.INTERNAL))) {
            return false;
        }
        if (listener.is(Listener.ONCE)) {
            node.remove(listener);
        }
        listener.called = true;
        Site site = realm.run.site;
        event.inPassiveListener = listener.is(Listener.PASSIVE);
        EventTargetClass targets = EventTargetClass.of(realm);
        WebEvent outer = targets.current;
        targets.current = hidesWindowEvent(node) ? outer : event;
        host.invokeListener(() -> watch(callLogged(node, listener, event.trusted ? null : site)));
        targets.current = outer;
        event.inPassiveListener = false;
        realm.run.site = site;
        return true;
    }

    /** {@code window.event} would give a shadow tree away. Firefox sets it for the listeners of the root itself. */
    private boolean hidesWindowEvent(EventTarget node) {
        return node instanceof EventTarget.ShadowTree
                ? realm.run.runtime.family() == JsRuntime.Family.CHROME
                : node.shadowTree() != null;
    }

    private Value callLogged(EventTarget node, Listener listener, @Nullable Site dispatchedAt) {
        if (listener.is(Listener.INTERNAL)) {
            return call(node, listener);
        }
        String rule = event.phase == WebEvent.CAPTURING
                ? "web.listener-capturing"
                : event.phase == WebEvent.BUBBLING ? "web.listener-bubbling" : "web.listener";
        String frame = listener.callback instanceof Closure function ? function.frameName() : null;
        Site at = listener.site == null ? realm.run.here() : listener.site;
        realm.run.log.calling(frame, at, rule, event.type, Site.lineOf(listener.site));
        ListenerCall outer = realm.run.log.enterListener(event.type, listener.site, dispatchedAt);
        try {
            return call(node, listener);
        } catch (Thrown thrown) {
            event.listenerThrew = true;
            throw thrown;
        } finally {
            realm.run.log.leaveListener(outer);
        }
    }

    private Value call(EventTarget node, Listener listener) {
        Value callback = listener.compiled();
        if (event.type.equals("message")
                && event.trusted
                && !listener.is(Listener.NODE_STYLE)
                && realm.has(WebChange.MESSAGE_EVENT_FROM_UNDICI)) {
            Undici.load(realm);
        }
        if (listener.is(Listener.HANDLER)) {
            return callback.isCallable() ? node.callHandler(callback, event) : Undefined.VALUE;
        }
        if (callback.isCallable()) {
            return callback.call(node.exposed(), listener.is(Listener.NODE_STYLE) ? event.payload() : event);
        }
        Value method = realm.get(callback, "handleEvent");
        return method.isUndefined() && realm.run.runtime.isNode() ? method : method.call(callback, event);
    }

    /** On Node, an async listener that rejects counts as one that throws. */
    private void watch(Value result) {
        if (realm.run.runtime.isNode() && result instanceof JsObject thenable) {
            Value then = thenable.get(Names.THEN);
            if (then.isCallable()) {
                then.call(thenable, Undefined.VALUE, realm.newFunction("", 1, this::rethrow));
            }
        }
    }

    private Value rethrow(Call rejection) {
        host.invokeListener(() -> {
            throw new Thrown(rejection.argument(0));
        });
        return Undefined.VALUE;
    }
}
