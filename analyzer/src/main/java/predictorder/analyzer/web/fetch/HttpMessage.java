package predictorder.analyzer.web.fetch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamSteps;

/** What a {@code Request} and a {@code Response} share. Attributes that never change are kept by name. */
final class HttpMessage extends JsObject implements Displayed {
    private final Realm realm;
    final Headers headers;
    Body body;
    final Map<String, Value> attributes = new LinkedHashMap<>();
    private boolean taken;

    /** What {@code body} gives, once there is a stream. */
    private @Nullable ReadableStream stream;

    HttpMessage(Realm realm, JsObject prototype, Headers headers, Body body) {
        super(prototype);
        realm.run.budget.allocateObject(512);
        this.realm = realm;
        this.headers = headers;
        this.body = body;
        this.stream = body.given;
    }

    ReadableStream stream() {
        if (stream == null) {
            stream = body.openStream();
            if (taken) {
                stream.giveUp();
            }
        }
        return stream;
    }

    boolean isUsed() {
        return taken || (stream != null && stream.isDisturbed());
    }

    boolean wasTaken() {
        return taken;
    }

    boolean isLocked() {
        return stream != null && stream.isLocked();
    }

    /** Notes that the contents are being read whole. */
    void take() {
        taken = body.origin != Body.Origin.NONE;
        if (stream != null && body.given == null) {
            stream.giveUp();
        }
    }

    /** The body for a clone. The stream that the message has had stays locked, and it gets another. */
    Body splitBody() {
        if (body.given == null) {
            if (stream != null) {
                stream.lock("");
            }
            stream = null;
            body.cloned = true;
            return body;
        }
        if (!realm.run.runtime.isNode()) {
            StreamSteps.of(realm).guessPace("Response.clone");
        }
        List<ReadableStream> branches = body.given.tee();
        body = Body.of(realm, branches.get(0));
        stream = body.given;
        return Body.of(realm, branches.get(1));
    }

    HttpMessage with(String attribute, Value value) {
        attributes.put(attribute, value);
        return this;
    }

    HttpMessage with(String attribute, String text) {
        return with(attribute, realm.text(text));
    }

    Value attribute(String name) {
        return attributes.getOrDefault(name, Undefined.VALUE);
    }

    @Override
    public @Nullable String displayedAttributes() {
        if (realm.run.runtime.isNode()) {
            return null;
        }
        return attributes.containsKey("method")
                ? "method url headers destination referrer mode"
                : "type url redirected status ok statusText";
    }
}
