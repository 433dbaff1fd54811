package predictorder.analyzer.node;

import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The global {@code navigator}. All but its user agent depends on the machine. */
final class NodeNavigator {
    private static final int MOST_PROCESSORS = 1024;

    private NodeNavigator() {}

    static JsObject create(Realm realm) {
        JsObject prototype = realm.newObject();
        Unmodelled.constructorOf(realm, prototype, "Navigator");
        prototype.put("hardwareConcurrency", Unknown.integer(realm, "number of processors", 1, MOST_PROCESSORS));
        if (realm.has(CoreChange.NAVIGATOR_LOCKS)) {
            prototype.put("locks", Unmodelled.object(realm, "navigator.locks"));
        }
        Value language = Unknown.of(realm, UnknownType.STRING, "navigator.language");
        prototype.put("language", language).put("languages", realm.newArray(language));
        prototype.put("userAgent", JsString.of("Node.js/" + realm.run.runtime.major()));
        prototype.put("platform", Unknown.of(realm, UnknownType.STRING, "navigator.platform"));
        return new JsObject(prototype);
    }
}
