package predictorder.cli.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** The streams to one editor. Incoming messages pass a {@link MessageGate} on their way to the server. */
final class Connection {
    private final RemoteEndpoint endpoint;
    private final StreamMessageProducer incoming;

    Connection(LanguageServer server, InputStream in, OutputStream out) {
        Map<String, JsonRpcMethod> served = ServiceEndpoints.getSupportedMethods(LanguageServer.class);
        Map<String, JsonRpcMethod> all = new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
        all.putAll(served);
        MessageGate gate = new MessageGate(all, served.keySet());
        endpoint = new RemoteEndpoint(
                new StreamMessageConsumer(out, gate), ServiceEndpoints.toEndpoint(server), Connection::errorOf);
        endpoint.setJsonHandler(gate);
        gate.setMethodProvider(endpoint);
        incoming = new StreamMessageProducer(in, gate, endpoint);
    }

    LanguageClient client() {
        return ServiceEndpoints.toServiceObject(endpoint, LanguageClient.class);
    }

    /** Returns when the editor closes its end. */
    void listen() {
        incoming.listen(endpoint);
    }

    /** LSP4J declares every method of the protocol, and those that a server leaves out throw. */
    private static ResponseError errorOf(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnsupportedOperationException) {
                return new ResponseError(ResponseErrorCode.MethodNotFound, MessageGate.NO_SUCH_METHOD, null);
            }
        }
        return RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(failure);
    }
}
