package predictorder.analyzer.web.url;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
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
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.UnknownText;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.WebChange;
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
        LocalAddresses local = realm.findPart(LocalAddresses.class);
        JsObject nearModule = local == null ? null : local.resolve(call.argument(0), call.argument(1));
        if (nearModule != null) {
            return nearModule;
        }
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
        String message = realm.has(WebChange.SHORT_INVALID_URL_MESSAGE) ? "Invalid URL" : "Invalid URL: " + input;
        JsObject error = realm.has(WebChange.PLAIN_INVALID_URL_ERROR)
                ? realm.newError(Intrinsic.TYPE_ERROR, message).put("code", JsString.of(INVALID))
                : WebErrors.coded(realm, Intrinsic.TYPE_ERROR, INVALID, message);
        return new Thrown(error.put("input", realm.text(input)));
    }

    @Override
    protected void defineStatics(Members members) {
        if (realm.has(WebChange.URL_CAN_PARSE)) {
            members.method("canParse", 1, call -> JsBoolean.of(parse(call.argument(0), call.argument(1)) != null));
        }
        if (!realm.run.runtime.isNode()) {
            members.method(
                    "createObjectURL", 1, call -> LocalAddresses.of(realm).addBlob(call.argument(0)));
            members.procedure(
                    "revokeObjectURL", 1, call -> LocalAddresses.of(realm).removeBlob(call.argument(0)));
        } else if (realm.has(WebChange.OBJECT_URLS)) {
            members.unmodelled("URL.", "createObjectURL revokeObjectURL");
        }
        if (realm.has(WebChange.URL_PARSE)) {
            members.method("parse", 1, call -> {
                Url url = parse(call.argument(0), call.argument(1));
                return url == null ? Null.VALUE : new UrlObject(prototype(), url);
            });
        }
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<UrlObject> urls = ReceiverMembers.of(members, UrlObject.class);
        urls.method("toString", 0, (self, call) -> realm.text(self.url.href()));
        urls.method("toJSON", 0, (self, call) -> realm.text(self.url.href()));
        attribute(urls, "href", Url::href, this::setHref);
        attribute(urls, "protocol", url -> url.scheme + ":", (self, text) -> self.url.setScheme(text));
        locator(urls, "username", url -> url.username, (url, text) -> url.username = Percent.USER.encode(text));
        locator(urls, "password", url -> url.password, (url, text) -> url.password = Percent.USER.encode(text));
        locator(urls, "host", Url::hostAndPort, (url, text) -> url.setHostAndPort(beforePath(text)));
        locator(urls, "hostname", Url::hostname, (url, text) -> url.setHost(beforePath(text)));
        locator(urls, "port", Url::port, (url, text) -> url.setPort(text.replaceFirst("^(\\d+).*", "$1")));
        locator(
                urls,
                "pathname",
                url -> url.path,
                (url, text) -> url.setPath(url.isSpecial() ? text.replace('\\', '/') : text));
        attribute(
                urls,
                "search",
                url -> withSign("?", url.query),
                (self, text) -> self.url.setQuery(withoutSign("?", text)));
        attribute(
                urls,
                "hash",
                url -> withSign("#", url.fragment),
                (self, text) -> self.url.setFragment(withoutSign("#", text)));
        urls.getter("origin", self -> realm.text(self.url.origin()));
        urls.getter("searchParams", this::searchParams);
    }

    /** A port that the system picked keeps its link to the number, so that it is known not to be empty. */
    private Value shown(String part) {
        Value port = Marks.hasUnknown(part) ? WebHost.of(realm).assignedPort(part) : null;
        return port == null ? realm.text(part) : UnknownText.of(realm, port);
    }

    /** A part of the URL as text. Assigning any part brings {@code searchParams} up to date. */
    private void attribute(
            ReceiverMembers<UrlObject> urls,
            String name,
            Function<Url, String> read,
            BiConsumer<UrlObject, String> write) {
        urls.accessor(name, self -> shown(read.apply(self.url)), (self, value) -> {
            String text = value.toText();
            realm.run.budget.allocate(8L * text.length());
            write.accept(self, text);
            if (self.searchParams != null) {
                self.searchParams.read(Objects.requireNonNullElse(self.url.query, ""));
            }
        });
    }

    /** A part of the authority or the path. An opaque URL, such as {@code mailto:a@b}, ignores an assignment to it. */
    private void locator(
            ReceiverMembers<UrlObject> urls, String name, Function<Url, String> read, BiConsumer<Url, String> write) {
        attribute(urls, name, read, (self, text) -> {
            if (!self.url.isOpaque()) {
                write.accept(self.url, text);
            }
        });
    }

    private Value searchParams(UrlObject self) {
        if (self.searchParams == null) {
            self.searchParams = SearchParams.linkedTo(realm, self);
        }
        return self.searchParams;
    }

    /** Only {@code href} rejects an invalid value; the other parts ignore it. */
    private void setHref(UrlObject self, String text) {
        Url parsed = parse(realm.text(text), Undefined.VALUE);
        if (parsed == null) {
            throw invalid(text);
        }
        self.url = parsed;
    }

    private static String beforePath(String text) {
        return text.split("[/?#]", 2)[0];
    }

    private static String withSign(String sign, @Nullable String part) {
        return part == null || part.isEmpty() ? "" : sign + part;
    }

    /** Null for the empty text, which removes the part. */
    private static @Nullable String withoutSign(String sign, String text) {
        return text.isEmpty() ? null : text.substring(text.startsWith(sign) ? sign.length() : 0);
    }
}
