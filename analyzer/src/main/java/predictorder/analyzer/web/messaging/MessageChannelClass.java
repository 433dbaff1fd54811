package predictorder.analyzer.web.messaging;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;

/** {@code MessageChannel}. */
public final class MessageChannelClass extends WebClass {
    public MessageChannelClass(Realm realm) {
        super(realm, "MessageChannel", 0, null);
    }

    @Override
    protected void defineMembers(Members members) {
        // On Node the two ports are own properties of each channel.
        if (!realm.run.runtime.isNode()) {
            members.getter("port1", call -> call.self(Channel.class).first);
            members.getter("port2", call -> call.self(Channel.class).second);
        }
    }

    @Override
    protected Value callWithoutNew(Call call) {
        if (realm.run.runtime.isNode()) {
            throw WebErrors.typeError(realm, "ERR_CONSTRUCT_CALL_REQUIRED", "Cannot call constructor without `new`");
        }
        return super.callWithoutNew(call);
    }

    @Override
    protected Value construct(Call call) {
        MessagePort first = new MessagePort(realm);
        MessagePort second = new MessagePort(realm);
        first.entangle(second);
        JsObject prototype = call.prototypeOr(prototype());
        return realm.run.runtime.isNode()
                ? new JsObject(prototype).put("port1", first).put("port2", second)
                : new Channel(prototype, first, second);
    }

    private static final class Channel extends JsObject implements Displayed {
        private final MessagePort first;
        private final MessagePort second;

        Channel(JsObject prototype, MessagePort first, MessagePort second) {
            super(prototype);
            this.first = first;
            this.second = second;
        }

        @Override
        public String displayedAttributes() {
            return "port1 port2";
        }
    }
}
