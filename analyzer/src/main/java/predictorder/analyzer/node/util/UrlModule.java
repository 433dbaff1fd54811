package predictorder.analyzer.node.util;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.text.UriFunctions;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.WebGlobals;
import predictorder.analyzer.web.url.Url;
import predictorder.analyzer.web.url.UrlClass;

/** https://nodejs.org/api/url.html. The legacy {@code parse} has a model for paths and plain web addresses only. */
public final class UrlModule extends CoreModule {
    /** A class of its own, so that a package which only loads this module compiles no pattern. */
    private static final class Legacy {
        static final Pattern PLAIN_ADDRESS = Pattern.compile("(?:(https?:|wss?:)//(?:([\\w:.-]+)@)?([a-z0-9.-]+)"
                + "(?::(\\d+))?)?(/[\\w./%~:@+,=&;!$*()-]*)?(\\?[\\w./%~:@+,=&;!$*()?\\[\\]-]*)?(#[\\w./%=&-]*)?");
    }

    public UrlModule(Realm realm) {
        super(realm, "url");
    }

    @Override
    protected void defineExports(Members exports) {
        exportGlobals(exports, "URL", "URLSearchParams");
        exports.lazy("Url", () -> realm.part(LegacyUrl.class, LegacyUrl::new).constructor());
        exports.method("fileURLToPath", 1, call -> toPath(call.argument(0)));
        exports.method("pathToFileURL", 1, call -> toUrl(NodeErrors.requireString(realm, "path", call.argument(0))));
        exports.method("format", 2, call -> format(call.argument(0), call.argument(1)));
        exports.pure(UnknownType.OBJECT)
                .method(
                        "parse",
                        3,
                        call -> parse(call.argument(0), call.argument(1).isTruthy()));
    }

    private Value format(Value url, Value options) {
        if (!(url instanceof JsObject parts) || url.isCallable() || !options.isUndefined()) {
            throw Stop.unsupported("url.format");
        }
        boolean isWhatwg = Operators.ordinaryHasInstance(UrlClass.of(realm).constructor(), parts);
        return isWhatwg ? parts.get("href") : UrlFormat.of(realm, parts);
    }

    private Value toPath(Value url) {
        String text = url.toText();
        if (text.indexOf(Marks.OPEN) == 0) {
            return Unknown.of(realm, UnknownType.STRING, "path of " + text);
        }
        boolean isStringOrUrl =
                !(url instanceof JsObject) || url instanceof UrlClass.UrlObject || Marks.hasUnknown(text);
        Url parsed = isStringOrUrl ? Url.parse(text, null, realm.run.runtime) : null;
        String path = parsed == null ? null : parsed.localPath();
        if (path == null || path.contains("%2F") || path.contains("%2f")) {
            throw Stop.unsupported("url.fileURLToPath(\"" + Marks.excerpt(text) + "\")");
        }
        return NodePaths.value(realm, UriFunctions.decodeUriComponent(NodePaths.unrooted(path)));
    }

    private Value toUrl(String path) {
        String resolved = NodePaths.resolve(path) + (path.length() > 1 && path.endsWith("/") ? "/" : "");
        JsObject type = realm.toObject(WebGlobals.of(realm).create("URL"));
        String escaped = resolved.replace("%", "%25").replace("?", "%3F").replace("#", "%23");
        return type.construct(new Value[] {realm.text(NodePaths.toUrl(escaped))}, type);
    }

    private Value parse(Value given, boolean parsesQuery) {
        if (realm.has(CoreChange.URL_PARSE_WARNS)) {
            Deprecations.warnOutsidePackages(
                    realm,
                    "DEP0169",
                    "`url.parse()` behavior is not standardized and prone to errors that have security"
                            + " implications. Use the WHATWG URL API instead. CVEs are not issued for `url.parse()`"
                            + " vulnerabilities.");
        }
        NodeErrors.requireString(realm, "url", given);
        Matcher parts = Legacy.PLAIN_ADDRESS.matcher(given.toStr());
        if (!parts.matches() || given.toStr().isEmpty()) {
            throw Stop.unsupported("url.parse(\"" + Marks.excerpt(given.toStr()) + "\")");
        }
        boolean hasHost = parts.group(1) != null;
        String port = parts.group(4);
        String search = parts.group(6);
        String query = search == null ? "" : search.substring(1);
        String pathname = parts.group(5) == null && hasHost ? "/" : parts.group(5);
        String path = Objects.toString(pathname, "") + Objects.toString(search, "");
        String origin = hasHost ? given.toStr().substring(0, parts.end(port == null ? 3 : 4)) : "";
        return new JsObject(legacyPrototype())
                .put("protocol", text(parts.group(1)))
                .put("slashes", hasHost ? JsBoolean.TRUE : Null.VALUE)
                .put("auth", text(parts.group(2)))
                .put("host", text(port == null ? parts.group(3) : parts.group(3) + ":" + port))
                .put("port", text(port))
                .put("hostname", text(parts.group(3)))
                .put("hash", text(parts.group(7)))
                .put("search", text(search))
                .put(
                        "query",
                        parsesQuery
                                ? QueryStringModule.parse(realm, query, "&", "=")
                                : text(search == null ? null : query))
                .put("pathname", text(pathname))
                .put("path", text(path.isEmpty() ? null : path))
                .put("href", text(origin + path + Objects.toString(parts.group(7), "")));
    }

    private JsObject legacyPrototype() {
        return realm.part(LegacyUrl.class, LegacyUrl::new).prototype();
    }

    private static Value text(@Nullable String text) {
        return text == null ? Null.VALUE : JsString.of(text);
    }

    private static final class LegacyUrl extends NativeClass {
        LegacyUrl(Realm realm) {
            super(realm, "Url", 0, null);
        }

        @Override
        protected Value construct(Call call) {
            JsObject url = new JsObject(call.prototypeOr(prototype()));
            for (String part : List.of(
                    "protocol",
                    "slashes",
                    "auth",
                    "host",
                    "port",
                    "hostname",
                    "hash",
                    "search",
                    "query",
                    "pathname",
                    "path",
                    "href")) {
                url.put(part, Null.VALUE);
            }
            return url;
        }

        @Override
        protected Value callWithoutNew(Call call) {
            throw Stop.unsupported("url.Url.call");
        }

        @Override
        protected void definePrototype(Members members) {
            Unmodelled.method(members, "Url.", "parse", 3);
            Unmodelled.method(members, "Url.", "format", 0);
            Unmodelled.method(members, "Url.", "resolve", 1);
            Unmodelled.method(members, "Url.", "resolveObject", 1);
            Unmodelled.method(members, "Url.", "parseHost", 0);
        }
    }
}
