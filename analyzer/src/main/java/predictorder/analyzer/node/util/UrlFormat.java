package predictorder.analyzer.node.util;

import java.util.Set;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.UnknownText;

/** https://nodejs.org/api/url.html#urlformaturlobject, for an object of parts. The host and the port may be unknown. */
final class UrlFormat {
    private static final Set<String> SLASHED = Set.of("http:", "https:", "ftp:", "gopher:", "ws:", "wss:");

    private UrlFormat() {}

    static Value of(Realm realm, JsObject parts) {
        String auth = part(parts, "auth");
        String given = part(parts, "protocol");
        String protocol = given.isEmpty() || given.endsWith(":") ? given : given + ":";
        String pathname = part(parts, "pathname").replace("#", "%23").replace("?", "%3F");
        String hash = part(parts, "hash");
        Value host = host(realm, parts);
        boolean hasHost = host.isTruthy();
        boolean slashes = parts.get("slashes").isTruthy() || (hasHost && SLASHED.contains(protocol));
        boolean needsEscapes = !auth.chars()
                .allMatch(unit -> unit < 128 && (Character.isLetterOrDigit(unit) || "-._:".indexOf(unit) >= 0));
        if (needsEscapes || protocol.startsWith("file")) {
            throw Stop.unsupported("url.format({ " + (needsEscapes ? "auth" : "protocol: 'file'") + " })");
        }
        String start = protocol + (slashes ? "//" : "") + (hasHost && !auth.isEmpty() ? auth + "@" : "");
        String end = (slashes ? startingWith("/", pathname) : pathname)
                + startingWith("?", search(realm, parts).replace("#", "%23"))
                + startingWith("#", hash);
        return UnknownText.concat(realm, UnknownText.concat(realm, JsString.of(start), host), JsString.of(end));
    }

    private static Value host(Realm realm, JsObject parts) {
        Value host = parts.get("host");
        if (host.isTruthy()) {
            return UnknownText.of(realm, host);
        }
        String name = part(parts, "hostname");
        String shown = name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name;
        Value port = name.isEmpty() ? Undefined.VALUE : parts.get("port");
        return port.isTruthy()
                ? UnknownText.concat(realm, JsString.of(shown + ":"), UnknownText.of(realm, port))
                : JsString.of(shown);
    }

    private static String search(Realm realm, JsObject parts) {
        String query = "";
        if (parts.get("query") instanceof JsObject fields && !fields.isCallable()) {
            query = new QueryStringModule(realm).invoke("stringify", fields).toStr();
        }
        String search = part(parts, "search");
        return search.isEmpty() && !query.isEmpty() ? "?" + query : search;
    }

    private static String part(JsObject parts, String name) {
        Value part = parts.get(name);
        return part.isTruthy() ? part.toStr() : "";
    }

    private static String startingWith(String sign, String part) {
        return part.isEmpty() || part.startsWith(sign) ? part : sign + part;
    }
}
