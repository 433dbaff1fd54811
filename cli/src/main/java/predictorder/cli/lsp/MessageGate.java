package predictorder.cli.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the messages that JSON-RPC 2.0 and the life cycle of LSP rule out, which LSP4J leaves to the server. LSP4J
 * answers a refused request with its error, and logs and drops a refused notification.
 */
final class MessageGate extends MessageJsonHandler {
    static final String NO_SUCH_METHOD = "The server has no such method.";

    /** LSP4J reads parameters recursively. */
    private static final int DEEPEST_JSON = 255;

    private enum Stage {
        BEFORE_INITIALIZE,
        SERVING,
        SHUT_DOWN
    }

    private final Set<String> served;
    private Stage stage = Stage.BEFORE_INITIALIZE;

    MessageGate(Map<String, JsonRpcMethod> all, Set<String> served) {
        super(all);
        this.served = served;
    }

    @Override
    public Message parseMessage(Reader content) {
        String text = new BufferedReader(content).lines().collect(Collectors.joining("\n"));
        if (!(readJson(text) instanceof JsonObject json)) {
            throw refusal(request(null), ResponseErrorCode.InvalidRequest, "A message is one JSON object.");
        }
        if (!json.has("method") && (json.has("result") || json.has("error"))) {
            return super.parseMessage(new StringReader(text));
        }
        RequestMessage request = request(json.get("id"));
        if (!new JsonPrimitive("2.0").equals(json.get("jsonrpc"))
                || !(json.get("method") instanceof JsonPrimitive method && method.isString())
                || (json.has("id") && request.getRawId() == null)) {
            throw refusal(request, ResponseErrorCode.InvalidRequest, "This is not a JSON-RPC 2.0 request.");
        }
        String name = method.getAsString();
        Message envelope = json.has("id") ? request : notification(name);
        admit(name, envelope);
        Message message = withParameters(name, text, envelope);
        if (message instanceof RequestMessage && name.equals("initialize")) {
            stage = Stage.SERVING;
        } else if (message instanceof RequestMessage && name.equals("shutdown")) {
            stage = Stage.SHUT_DOWN;
        }
        return message;
    }

    private JsonElement readJson(String text) {
        try (JsonReader reader = new JsonReader(new StringReader(text))) {
            reader.setStrictness(Strictness.STRICT);
            reader.setNestingLimit(DEEPEST_JSON);
            JsonElement json = getGson().getAdapter(JsonElement.class).read(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("more than one value");
            }
            return json;
        } catch (IOException e) {
            throw refusal(request(null), ResponseErrorCode.ParseError, "This is not JSON, or it nests too deeply.");
        }
    }

    private void admit(String method, Message envelope) {
        boolean isRequest = envelope instanceof RequestMessage;
        if (!isRequest && method.equals("exit")) {
            return;
        }
        if (stage == Stage.SHUT_DOWN) {
            throw refusal(envelope, ResponseErrorCode.InvalidRequest, "The server has been shut down.");
        }
        if (stage == Stage.BEFORE_INITIALIZE && !(isRequest && method.equals("initialize"))) {
            throw refusal(envelope, ResponseErrorCode.ServerNotInitialized, "Send initialize first.");
        }
        if (stage == Stage.SERVING && method.equals("initialize")) {
            throw refusal(envelope, ResponseErrorCode.InvalidRequest, "The server is initialized already.");
        }
        if (isRequest && (!served.contains(method) || getJsonRpcMethod(method).isNotification())) {
            throw refusal(envelope, ResponseErrorCode.MethodNotFound, NO_SUCH_METHOD);
        }
    }

    private Message withParameters(String method, String text, Message envelope) {
        try {
            Message message = super.parseMessage(new StringReader(text));
            if (message instanceof RequestMessage request
                    && getJsonRpcMethod(method).getParameterTypes().length > 0) {
                if (request.getParams() == null) {
                    throw new JsonParseException("no parameters");
                }
                // An editor must not be turned away for a gap in capabilities that this server never reads.
                if (!method.equals("initialize")) {
                    new ReflectiveMessageValidator().consume(request);
                }
            }
            return message;
        } catch (MessageIssueException | JsonParseException e) {
            throw refusal(envelope, ResponseErrorCode.InvalidParams, "The parameters do not fit " + method + ".");
        }
    }

    /** An id that is neither a string nor a number is answered as null. */
    private static RequestMessage request(@Nullable JsonElement id) {
        RequestMessage request = new RequestMessage();
        if (id instanceof JsonPrimitive given && !given.isBoolean()) {
            request.setRawId(
                    given.isString() ? Either.forLeft(given.getAsString()) : Either.forRight(given.getAsNumber()));
        }
        return request;
    }

    private static NotificationMessage notification(String method) {
        NotificationMessage notification = new NotificationMessage();
        notification.setMethod(method);
        return notification;
    }

    private static MessageIssueException refusal(Message envelope, ResponseErrorCode code, String why) {
        return new MessageIssueException(envelope, new MessageIssue(why, code.getValue()));
    }
}
