package predictorder.analyzer.web.fetch;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.builtins.json.JsonWriter;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code Response}. The status of a reply from outside is decided when the program first looks at it. */
public final class ResponseClass extends HttpMessageClass {
    private static final int OK = 200;
    private static final int NOT_FOUND = 404;
    private static final Set<Integer> WITHOUT_BODY = Set.of(204, 205, 304);

    private ResponseClass(Realm realm) {
        super(realm, "Response", 0);
    }

    public static ResponseClass of(Realm realm) {
        return realm.part(ResponseClass.class, ResponseClass::new);
    }

    @Override
    protected Value construct(Call call) {
        return create(call.prototypeOr(prototype()), call.argument(0), call.argument(1), "");
    }

    private HttpMessage create(JsObject prototype, Value content, Value options, String contentType) {
        Value given = option(options, "status");
        int status = given.isUndefined() ? OK : given.toInt32();
        if (status < OK || status > 599) {
            throw WebErrors.thrown(
                    realm,
                    Intrinsic.RANGE_ERROR,
                    "init[\"status\"] must be in the range of 200 to 599, inclusive.",
                    "Failed to construct 'Response': The status provided (" + status
                            + ") is outside the range [200, 599].",
                    "Response constructor: Invalid response status code.");
        }
        if (!content.isNullish() && WITHOUT_BODY.contains(status)) {
            throw Thrown.typeError(Marks.unknown("message about a status that allows no body"));
        }
        Headers headers = Headers.from(realm, option(options, "headers"));
        headers.setIfAbsent("content-type", contentType);
        HttpMessage response = new HttpMessage(realm, prototype, headers, Body.from(realm, content, headers));
        return withStatus(from(response, "default", ""), status, textOption(options, "statusText", ""));
    }

    /** The reply to a request, still without a status. */
    HttpMessage reply(String url, Headers headers, Body body) {
        return from(new HttpMessage(realm, prototype(), headers, body), "basic", url);
    }

    private static HttpMessage from(HttpMessage response, String type, String url) {
        return response.with("type", type).with("url", url).with("redirected", JsBoolean.FALSE);
    }

    static HttpMessage withStatus(HttpMessage response, int status, String text) {
        return response.with("status", JsNumber.of(status))
                .with("ok", JsBoolean.of(status / 100 == 2))
                .with("statusText", text);
    }

    @Override
    protected void defineStatics(Members members) {
        members.method(
                "json",
                1,
                call -> create(
                        prototype(),
                        JsonWriter.stringify(realm, call.argument(0)),
                        call.argument(1),
                        "application/json"));
        members.unmodelled("Response.", "error redirect");
    }

    @Override
    protected void defineMembers(Members members) {
        super.defineMembers(members);
        defineStored(members, "type", "redirected");
        for (String attribute : List.of("status", "ok", "statusText")) {
            members.isolated()
                    .getter(
                            attribute,
                            call -> decided(call.self(HttpMessage.class)).attribute(attribute));
        }
    }

    private HttpMessage decided(HttpMessage response) {
        if (realm.run.accesses != null) {
            // A response and its clones learn their status together.
            realm.run.accesses.write(response.body, AccessLog.INNER);
        }
        if (!response.attribute("status").isUndefined()) {
            return response;
        }
        Body body = response.body;
        if (body.found == null) {
            body.found = Network.of(realm).has(response.attribute("url").toText());
        }
        return withStatus(response, body.found ? OK : NOT_FOUND, Marks.unknown("status text"));
    }
}
