package predictorder.analyzer.web.messaging;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code BroadcastChannel}. A message goes to every other open channel of the same name, oldest first. */
public final class BroadcastChannelClass extends WebClass {
    private final List<Channel> open = new ArrayList<>();

    private static final class Channel extends EventTarget {
        final String name;
        final WebHost.Mailbox mailbox;
        boolean referenced;
        boolean closed;

        Channel(Realm realm, JsObject prototype, String name) {
            super(realm, prototype);
            this.name = name;
            this.mailbox = WebHost.of(realm).openMailbox(true);
        }

        void setReferenced(boolean wanted) {
            if (referenced != (wanted && !closed)) {
                referenced = !referenced;
                mailbox.keepAlive(referenced);
            }
        }

        void receive(Value data) {
            mailbox.post(Job.of(realm.run, "web.label-broadcast", () -> {
                if (!closed) {
                    dispatch(MessageEventClass.of(realm).create("message", data));
                }
            }));
        }

        @Override
        public @Nullable String displayedAttributes() {
            return realm.run.runtime.isNode() ? null : "name onmessage onmessageerror";
        }
    }

    public BroadcastChannelClass(Realm realm) {
        super(realm, "BroadcastChannel", 1, EventTargetClass.of(realm));
    }

    @Override
    protected Value construct(Call call) {
        require(call, "name");
        realm.run.budget.allocate(256);
        Channel channel = new Channel(
                realm, call.prototypeOr(prototype()), call.argument(0).toStr());
        channel.setReferenced(true);
        open.add(channel);
        return channel;
    }

    @Override
    protected void defineMembers(Members members) {
        getters(members, "name");
        members.methods(
                this, realm.run.runtime.isNode() ? "postMessage/1 close/0 ref/0 unref/0" : "postMessage/1 close/0");
        EventTargetClass.defineHandlers(members, "message messageerror");
    }

    @Override
    public Value call(Call call) {
        Channel channel = call.self(Channel.class);
        realm.run.budget.charge(open.size() / 8);
        switch (call.name()) {
            case "get name" -> {
                return JsString.of(channel.name);
            }
            case "postMessage" -> broadcast(channel, call.argument(0));
            case "close" -> {
                channel.closed = true;
                channel.setReferenced(false);
                open.remove(channel);
            }
            default -> {
                channel.setReferenced(call.name().equals("ref"));
                return channel;
            }
        }
        return Undefined.VALUE;
    }

    private void broadcast(Channel sender, Value message) {
        String operation = "'postMessage' on 'BroadcastChannel'";
        if (sender.closed) {
            String chrome = "Failed to execute " + operation + ": Channel is closed";
            String text = WebErrors.pick(realm, "BroadcastChannel is closed.", chrome, WebErrors.FIREFOX_INVALID_STATE);
            throw DomException.thrown(realm, realm.run.runtime.isNodeBefore(20) ? "Error" : "InvalidStateError", text);
        }
        Value data = new StructuredClone(realm, operation).copy(message, Undefined.VALUE);
        for (Channel channel : open) {
            if (channel != sender && channel.name.equals(sender.name)) {
                channel.receive(StructuredClone.of(realm, data));
            }
        }
    }
}
