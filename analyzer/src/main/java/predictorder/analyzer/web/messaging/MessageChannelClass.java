package predictorder.analyzer.web.messaging;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;

/** {@code MessageChannel}. */
public final class MessageChannelClass extends WebClass {
    public MessageChannelClass(Realm realm) {
        super(realm, "MessageChannel", 0, null);
    }

    @Override
    protected void defineMembers(Members members) {
        // The two ports are own properties of each channel.
    }

    @Override
    protected Value construct(Call call) {
        MessagePort first = new MessagePort(realm);
        MessagePort second = new MessagePort(realm);
        first.entangle(second);
        return new JsObject(call.prototypeOr(prototype())).put("port1", first).put("port2", second);
    }
}
