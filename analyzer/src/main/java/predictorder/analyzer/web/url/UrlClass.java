package predictorder.analyzer.web.url;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;

/** {@code URL}. */
public final class UrlClass extends WebClass {
    private static final String INVALID = "ERR_INVALID_URL";

    /** An instance. */
    public static final class UrlObject extends JsObject implements Displayed {
        Url url;
        private @Nullable SearchParams searchParams;

        UrlObject(JsObject prototype, Url url) {
            super(prototype);
            this.url = url;
        }

        public Url url() {
            return url;
        }

        @Override
        public String displayedAttributes() {
            return "href origin protocol username password host hostname port pathname search searchParams hash";
        }
    }

    private UrlClass(Realm realm) {
        super(realm, "URL", 1, null);
    }

    public static UrlClass of(Realm realm) {
        return realm.part(UrlClass.class, UrlClass::new);
    }

    @Override
    protected Value construct(Call call) {
        require(call, "url");
        Url url = parse(call.argument(0), call.argument(1));
        if (url == null) {
            throw invalid(call.argument(0).toText());
        }
        return new UrlObject(call.prototypeOr(prototype()), url);
    }

    private @Nullable Url parse(Value input, Value base) {
        String text = input.toText();
        realm.run.budget.allocate(256 + 8L * text.length());
        if (text.indexOf(Marks.OPEN) == 0) {
            throw Stop.unsupported(Phrase.of("web.unknown-url", Marks.excerpt(text)));
        }
        Url parsedBase = base.isUndefined() ? null : parse(base, Undefined.VALUE);
        return parsedBase == null && !base.isUndefined() ? null : Url.parse(text, parsedBase, realm.run.runtime);
    }

    public Thrown invalid(String input) {
        if (!realm.run.runtime.isNode()) {
            String firefox = "URL constructor: " + input + " is not a valid URL.";
            return WebErrors.thrown(realm, Intrinsic.TYPE_ERROR, "", "Failed to construct 'URL': Invalid URL", firefox);
        }
        String message = realm.run.runtime.isNodeBefore(16) ? "Invalid URL: " + input : "Invalid URL";
        JsObject error = realm.run.runtime.isNodeBefore(20)
                ? WebErrors.coded(realm, Intrinsic.TYPE_ERROR, INVALID, message)
                : realm.newError(Intrinsic.TYPE_ERROR, message).put("code", JsString.of(INVALID));
        return new Thrown(error.put("input", realm.text(input)));
    }

    @Override
    protected void defineStatics(Members members) {
        if (!realm.run.runtime.isNodeBefore(18)) {
            members.method("canParse", 1, call -> JsBoolean.of(parse(call.argument(0), call.argument(1)) != null));
            members.unmodelled("URL.", "createObjectURL revokeObjectURL");
        }
        if (!realm.run.runtime.isNodeBefore(20)) {
            members.method("parse", 1, call -> {
                Url url = parse(call.argument(0), call.argument(1));
                return url == null ? Null.VALUE : new UrlObject(prototype(), url);
            });
        }
    }

    @Override
    protected void defineMembers(Members members) {
        members.methods(this, "toString/0 toJSON/0");
        accessors(members, "href protocol username password host hostname port pathname search hash");
        getters(members, "origin searchParams");
    }

    @Override
    public Value call(Call call) {
        UrlObject self = call.self(UrlObject.class);
        if (call.name().startsWith("set ")) {
            assign(self, attributeOf(call), call.argument(0).toText());
            return Undefined.VALUE;
        }
        if (call.name().equals("get searchParams")) {
            if (self.searchParams == null) {
                self.searchParams = SearchParams.linkedTo(realm, self);
            }
            return self.searchParams;
        }
        return realm.text(call.name().startsWith("get ") ? read(self.url, attributeOf(call)) : self.url.href());
    }

    private static String read(Url url, String attribute) {
        return switch (attribute) {
            case "origin" -> url.origin();
            case "protocol" -> url.scheme + ":";
            case "username" -> url.username;
            case "password" -> url.password;
            case "host" -> url.hostAndPort();
            case "hostname" -> url.hostname();
            case "port" -> url.port;
            case "pathname" -> url.path;
            case "search" -> url.query == null || url.query.isEmpty() ? "" : "?" + url.query;
            case "hash" -> url.fragment == null || url.fragment.isEmpty() ? "" : "#" + url.fragment;
            default -> url.href();
        };
    }

    /** Only {@code href} rejects an invalid value; the others ignore it. */
    private void assign(UrlObject self, String attribute, String text) {
        Url url = self.url;
        realm.run.budget.allocate(8L * text.length());
        switch (attribute) {
            case "href" -> {
                Url parsed = parse(realm.text(text), Undefined.VALUE);
                if (parsed == null) {
                    throw invalid(text);
                }
                self.url = parsed;
            }
            case "protocol" -> url.setScheme(text);
            case "search" -> url.setQuery(text.isEmpty() ? null : text.replaceFirst("^\\?", ""));
            case "hash" -> url.setFragment(text.isEmpty() ? null : text.replaceFirst("^#", ""));
            default -> {
                if (!url.isOpaque()) {
                    assignLocation(url, attribute, text);
                }
            }
        }
        if (self.searchParams != null) {
            self.searchParams.read(Objects.requireNonNullElse(self.url.query, ""));
        }
    }

    private static void assignLocation(Url url, String attribute, String text) {
        switch (attribute) {
            case "username" -> url.username = Percent.USER.encode(text);
            case "password" -> url.password = Percent.USER.encode(text);
            case "host" -> url.setHostAndPort(text.split("[/?#]", 2)[0]);
            case "hostname" -> url.setHost(text.split("[/?#]", 2)[0]);
            case "port" -> url.setPort(text.replaceFirst("^(\\d+).*", "$1"));
            default -> url.setPath(url.isSpecial() ? text.replace('\\', '/') : text);
        }
    }
}
