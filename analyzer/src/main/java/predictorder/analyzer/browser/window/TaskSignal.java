package predictorder.analyzer.browser.window;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortControllerClass;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.event.AbortSignalClass;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.idl.WebClass;

/** An abort signal with a priority that its {@code TaskController} can change. */
final class TaskSignal extends AbortSignal {
    static final String USUAL_PRIORITY = "user-visible";
    private static final Set<String> PRIORITIES = Set.of("user-blocking", USUAL_PRIORITY, "background");

    private String priority;
    private boolean announcingPriority;

    private TaskSignal(Realm realm, String priority) {
        super(realm, SignalType.of(realm).prototype());
        this.priority = priority;
    }

    static NativeClass signalType(Realm realm) {
        return SignalType.of(realm);
    }

    static NativeClass controllerType(Realm realm) {
        return new ControllerType(realm);
    }

    static @Nullable String priorityAmong(Value options) {
        Value given = options instanceof JsObject object ? object.get("priority") : Undefined.VALUE;
        return given.isUndefined() ? null : checked(given);
    }

    private static String checked(Value priority) {
        if (!PRIORITIES.contains(priority.toStr())) {
            throw DomErrors.typeError();
        }
        return priority.toStr();
    }

    String priority() {
        return priority;
    }

    private void setPriority(String next) {
        if (announcingPriority) {
            throw DomErrors.named(realm, "NotAllowedError");
        }
        String previous = priority;
        if (!previous.equals(next)) {
            priority = next;
            Scheduler.of((BrowserLoop) realm.host).reprioritize();
            EventClass type = new EventClass(realm, "TaskPriorityChangeEvent", EventClass.of(realm));
            announcingPriority = true;
            dispatch(type.attributes(JsString.of(previous), "previousPriority").create("prioritychange"));
            announcingPriority = false;
        }
    }

    private static final class SignalType extends WebClass {
        SignalType(Realm realm) {
            super(realm, "TaskSignal", 0, AbortSignalClass.of(realm));
        }

        static SignalType of(Realm realm) {
            return realm.part(SignalType.class, SignalType::new);
        }

        @Override
        protected void defineMembers(Members members) {
            members.getter("priority", call -> JsString.of(call.self(TaskSignal.class).priority));
            EventTargetClass.defineHandlers(members, "prioritychange");
        }

        @Override
        protected void defineStatics(Members members) {
            members.unmodelled("TaskSignal.", "any");
        }
    }

    private static final class ControllerType extends WebClass {
        ControllerType(Realm realm) {
            super(realm, "TaskController", 0, AbortControllerClass.of(realm));
        }

        @Override
        protected Value construct(Call call) {
            String priority = Objects.requireNonNullElse(priorityAmong(call.argument(0)), USUAL_PRIORITY);
            return new AbortControllerClass.Controller(call.prototypeOr(prototype()), new TaskSignal(realm, priority));
        }

        @Override
        protected void defineMembers(Members members) {
            members.procedure("setPriority", 1, call -> {
                if (!(call.self(AbortControllerClass.Controller.class).signal instanceof TaskSignal signal)) {
                    throw DomErrors.typeError();
                }
                signal.setPriority(checked(call.argument(0)));
            });
        }
    }
}
