package predictorder.analyzer.node.hooks;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/async_context.html#class-asyncresource */
final class AsyncResourceClass extends CoreClass {
    AsyncResourceClass(Realm realm) {
        super(realm, "AsyncResource", 1, null);
    }

    private static final class Resource extends JsObject {
        private final @Nullable AsyncContext context;

        Resource(JsObject prototype, @Nullable AsyncContext context) {
            super(prototype);
            this.context = context;
        }
    }

    static Value unknownId(Realm realm) {
        return Unknown.integer(realm, "async id", 0, Integer.MAX_VALUE);
    }

    @Override
    protected Value construct(Call call) {
        NodeErrors.requireString(realm, "type", call.argument(0));
        return new Resource(call.prototypeOr(prototype()), realm.run.context);
    }

    @Override
    protected void definePrototype(Members members) {
        members.method("runInAsyncScope", 2, this::runInScope);
        members.method("emitDestroy", 0, call -> call.self(Resource.class));
        members.method("asyncId", 0, this::id);
        members.method("triggerAsyncId", 0, this::id);
        members.method("bind", 2, call -> Stores.bind(realm, contextOf(call), call.argument(0), call.argument(1)));
    }

    @Override
    protected void defineStatics(Members members) {
        members.method("bind", 3, call -> Stores.bind(realm, realm.run.context, call.argument(0), call.argument(2)));
    }

    private static @Nullable AsyncContext contextOf(Call call) {
        return call.self(Resource.class).context;
    }

    private Value runInScope(Call call) {
        return Stores.callIn(realm.run, contextOf(call), call.argument(0), call.argument(1), call.argumentsFrom(2));
    }

    private Value id(Call call) {
        call.self(Resource.class);
        return unknownId(realm);
    }
}
