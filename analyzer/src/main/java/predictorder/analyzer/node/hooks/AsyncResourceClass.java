package predictorder.analyzer.node.hooks;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/async_context.html#class-asyncresource */
final class AsyncResourceClass extends CoreClass {
    /** The resource whose {@code runInAsyncScope} is on the stack. */
    private @Nullable Resource entered;

    /** The ids of the running job, and how many jobs had started with it. */
    @NotCompared(NotCompared.Ground.WITHIN_TASK)
    private transient @Nullable Ids ofJob;

    @NotCompared(NotCompared.Ground.WITHIN_TASK)
    private transient long job;

    /** The id of a resource and of the one that caused it. They are unknown, but the same whenever they are read. */
    record Ids(Value id, Value trigger) {}

    private static final class Resource extends JsObject {
        private final Ids ids;
        private @Nullable AsyncContext context;

        Resource(JsObject prototype, Ids ids, @Nullable AsyncContext context) {
            super(prototype);
            this.ids = ids;
            this.context = context;
        }
    }

    AsyncResourceClass(Realm realm) {
        super(realm, "AsyncResource", 1, null);
    }

    /** The ids of what is running. */
    Ids running() {
        if (entered != null) {
            return entered.ids;
        }
        if (ofJob == null || job != realm.run.jobsPerformed()) {
            job = realm.run.jobsPerformed();
            ofJob = new Ids(newId(), newId());
        }
        return ofJob;
    }

    private Value newId() {
        return Unknown.integer(realm, "async id", 0, Integer.MAX_VALUE);
    }

    @Override
    protected Value construct(Call call) {
        NodeErrors.requireString(realm, "type", call.argument(0));
        Value trigger = call.argument(1) instanceof JsObject options ? options.get("triggerAsyncId") : call.argument(1);
        if (!trigger.isUndefined()
                && !(trigger instanceof Unknown)
                && !(trigger instanceof JsNumber id && id.value >= -1 && id.value == Math.rint(id.value))) {
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.RANGE_ERROR,
                    "ERR_INVALID_ASYNC_ID",
                    "Invalid triggerAsyncId value: " + trigger.toText());
        }
        Ids ids = new Ids(newId(), trigger.isUndefined() ? running().id : trigger);
        return new Resource(call.prototypeOr(prototype()), ids, realm.run.context);
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Resource> resources = ReceiverMembers.of(members, Resource.class);
        resources.method(
                "runInAsyncScope",
                2,
                (resource, call) -> callIn(resource, call.argument(0), call.argument(1), call.argumentsFrom(2)));
        resources.chainable("emitDestroy", 0, (resource, call) -> {});
        resources.method("asyncId", 0, (resource, call) -> resource.ids.id);
        resources.method("triggerAsyncId", 0, (resource, call) -> resource.ids.trigger);
        resources.method("bind", 2, (resource, call) -> bind(resource, call.argument(0), call.argument(1)));
    }

    @Override
    protected void defineStatics(Members members) {
        members.method("bind", 3, call -> bindHere(call.argument(0), call.argument(2)));
    }

    /** A function that runs in the current context wherever it is called from. Undefined keeps the caller's receiver. */
    Value bindHere(Value function, Value self) {
        return bind(new Resource(prototype(), new Ids(newId(), running().id), realm.run.context), function, self);
    }

    private Value bind(Resource resource, Value function, Value self) {
        NodeErrors.requireFunction(realm, "fn", function);
        JsObject bound = realm.newFunction(
                "bound",
                realm.get(function, Names.LENGTH).toInt32(),
                call -> callIn(resource, function, self.isUndefined() ? call.self() : self, call.arguments()));
        if (!realm.has(CoreChange.BOUND_WITHOUT_RESOURCE)) {
            new Members(realm, bound).unmodelled("", "asyncResource");
        }
        return bound;
    }

    /** Before contexts were frames, a store that is entered meanwhile stays with the resource. */
    private Value callIn(Resource resource, Value function, Value self, Value[] arguments) {
        AsyncContext outer = realm.run.context;
        Resource outerResource = entered;
        realm.run.context = resource.context;
        entered = resource;
        try {
            return function.call(self, arguments);
        } finally {
            if (!realm.has(LoopChange.CONTEXT_IN_FRAMES)) {
                resource.context = realm.run.context;
            }
            realm.run.context = outer;
            entered = outerResource;
        }
    }
}
