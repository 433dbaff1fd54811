package predictorder.analyzer.web;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Base64Functions;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.TextDecoderClass;
import predictorder.analyzer.web.data.TextEncoderClass;
import predictorder.analyzer.web.data.WebCrypto;
import predictorder.analyzer.web.event.AbortControllerClass;
import predictorder.analyzer.web.event.AbortSignalClass;
import predictorder.analyzer.web.event.CustomEventClass;
import predictorder.analyzer.web.event.ErrorEventClass;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.fetch.Exchange;
import predictorder.analyzer.web.fetch.FormDataClass;
import predictorder.analyzer.web.fetch.Headers;
import predictorder.analyzer.web.fetch.RequestClass;
import predictorder.analyzer.web.fetch.ResponseClass;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.messaging.BroadcastChannelClass;
import predictorder.analyzer.web.messaging.MessageChannelClass;
import predictorder.analyzer.web.messaging.MessagePortClass;
import predictorder.analyzer.web.messaging.StructuredClone;
import predictorder.analyzer.web.url.SearchParams;
import predictorder.analyzer.web.url.UrlClass;

/** Makes the globals that a plain quiz does not use. They stand apart so that it loads none of their classes. */
final class RareGlobals {
    private RareGlobals() {}

    static Value create(Realm realm, String name) {
        return switch (name) {
            case "performance" -> new Performance(realm);
            case "fetch" -> Exchange.fetchFunction(realm);
            case "crypto" -> new WebCrypto(realm);
            case "atob", "btoa" -> Base64Functions.create(realm, name);
            case "structuredClone" -> StructuredClone.function(realm);
            default -> type(realm, name).constructor();
        };
    }

    private static NativeClass type(Realm realm, String name) {
        return switch (name) {
            case "EventTarget" -> EventTargetClass.of(realm);
            case "Event" -> EventClass.of(realm);
            case "CustomEvent" -> CustomEventClass.of(realm);
            case "MessageEvent" -> MessageEventClass.of(realm);
            case "ErrorEvent" -> ErrorEventClass.of(realm);
            case "AbortController" -> AbortControllerClass.of(realm);
            case "AbortSignal" -> AbortSignalClass.of(realm);
            case "MessageChannel" -> new MessageChannelClass(realm);
            case "MessagePort" -> MessagePortClass.of(realm);
            case "BroadcastChannel" -> new BroadcastChannelClass(realm);
            case "URL" -> UrlClass.of(realm);
            case "URLSearchParams" -> SearchParams.type(realm);
            case "TextEncoder" -> new TextEncoderClass(realm);
            case "TextDecoder" -> new TextDecoderClass(realm);
            case "FormData" -> new FormDataClass(realm);
            case "Headers" -> Headers.type(realm);
            case "Request" -> RequestClass.of(realm);
            case "Response" -> ResponseClass.of(realm);
            case "Blob" -> Blob.type(realm);
            case "Console" -> new ConsoleClass(realm);
            case "DOMException" -> DomException.type(realm);
            default -> throw Stop.unsupported(name);
        };
    }
}
