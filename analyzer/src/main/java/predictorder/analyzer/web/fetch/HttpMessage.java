package predictorder.analyzer.web.fetch;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** What a {@code Request} and a {@code Response} share. Attributes that never change are kept by name. */
final class HttpMessage extends JsObject implements Displayed {
    private final Realm realm;
    final Headers headers;
    final Body body;
    final Map<String, Value> attributes = new LinkedHashMap<>();
    boolean bodyUsed;

    HttpMessage(Realm realm, JsObject prototype, Headers headers, Body body) {
        super(prototype);
        realm.run.budget.allocateObject(512);
        this.realm = realm;
        this.headers = headers;
        this.body = body;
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
