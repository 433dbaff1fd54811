package predictorder.analyzer.web.fetch;

import java.util.List;
import java.util.Locale;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.url.Url;
import predictorder.analyzer.web.url.UrlClass;

/** {@code Request}. */
public final class RequestClass extends HttpMessageClass {
    static final String PAGE_ORIGIN = Marks.unknown("origin of the page");
    static final String PAGE_FOLDER = Marks.unknown("folder of the page");

    private static final List<String> STANDARD_METHODS = List.of("DELETE", "GET", "HEAD", "OPTIONS", "POST", "PUT");

    /** The options that are only kept, each followed by its default. */
    private static final List<String> SETTINGS = List.of(
            "mode",
            "cors",
            "credentials",
            "same-origin",
            "cache",
            "default",
            "redirect",
            "follow",
            "referrer",
            "about:client");

    private RequestClass(Realm realm) {
        super(realm, "Request", 1);
    }

    public static RequestClass of(Realm realm) {
        return realm.part(RequestClass.class, RequestClass::new);
    }

    @Override
    protected Value construct(Call call) {
        require(call, "input");
        return create(call.prototypeOr(prototype()), call.argument(0), call.argument(1), true);
    }

    /** From a URL or another request, and options that override it. */
    HttpMessage create(JsObject prototype, Value input, Value options) {
        return create(prototype, input, options, false);
    }

    private HttpMessage create(JsObject prototype, Value input, Value options, boolean takesStream) {
        HttpMessage model = input instanceof HttpMessage request ? request : null;
        String url = model != null ? model.attribute("url").toText() : resolve(input.toText());
        String method = textOption(
                options, "method", model != null ? model.attribute("method").toText() : "GET");
        method = STANDARD_METHODS.contains(method.toUpperCase(Locale.ROOT)) ? method.toUpperCase(Locale.ROOT) : method;
        Value givenHeaders = option(options, "headers");
        Headers headers =
                model != null && givenHeaders.isUndefined() ? model.headers.copy() : Headers.from(realm, givenHeaders);
        Value givenBody = option(options, "body");
        Body body;
        if (model != null && givenBody.isNullish()) {
            body = model.body;
            if (body.given != null || (!model.wasTaken() && (model.isUsed() || model.isLocked()))) {
                throw Stop.unsupported(Phrase.of("webstream.request-body"));
            }
        } else if (givenBody instanceof ReadableStream stream) {
            if (!takesStream || !isUsable(options)) {
                throw Stop.unsupported(Phrase.of("webstream.request-body"));
            }
            body = Body.of(realm, stream);
        } else {
            body = Body.from(realm, givenBody, headers);
        }
        if (body.origin != Body.Origin.NONE && (method.equals("GET") || method.equals("HEAD"))) {
            String reason = "Request with GET/HEAD method cannot have body.";
            throw WebErrors.thrown(
                    realm,
                    Intrinsic.TYPE_ERROR,
                    reason,
                    "Failed to construct 'Request': " + reason,
                    "Request constructor: HEAD or GET Request cannot have a body.");
        }
        AbortSignal signal = AbortSignal.among(realm, options, true);
        HttpMessage request = new HttpMessage(realm, prototype, headers, body)
                .with("url", url)
                .with("method", method)
                .with("destination", "")
                .with(
                        "signal",
                        signal != null ? signal : model != null ? model.attribute("signal") : new AbortSignal(realm));
        for (int i = 0; i < SETTINGS.size(); i += 2) {
            String name = SETTINGS.get(i);
            request.with(
                    name,
                    textOption(
                            options, name, model != null ? model.attribute(name).toText() : SETTINGS.get(i + 1)));
        }
        return request;
    }

    /** Firefox takes a stream for a text. */
    private boolean isUsable(Value options) {
        return realm.run.runtime.family() != JsRuntime.Family.FIREFOX
                && textOption(options, "duplex", "").equals("half");
    }

    /** A page has an address to resolve against, though an unknown one. Node has none. */
    private String resolve(String text) {
        realm.run.budget.allocate(8L * text.length());
        Url url = Url.parse(text, null, realm.run.runtime);
        if (url != null || text.indexOf(Marks.OPEN) == 0) {
            return url != null ? url.href() : text;
        }
        if (!realm.run.runtime.isNode()) {
            return (text.startsWith("/") ? PAGE_ORIGIN : PAGE_FOLDER + "/") + text;
        }
        JsError error = realm.newError(Intrinsic.TYPE_ERROR, "Failed to parse URL from " + text);
        error.put(JsString.of("cause"), UrlClass.of(realm).invalid(text).value(realm), Property.HIDDEN);
        throw new Thrown(error);
    }

    @Override
    protected void defineMembers(Members members) {
        super.defineMembers(members);
        defineStored(
                members, "method", "destination", "signal", "mode", "credentials", "cache", "redirect", "referrer");
    }
}
