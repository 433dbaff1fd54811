package predictorder.analyzer.node.http;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.Address;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;

/** Where a request goes. Its URL is cut up here, since the URL parser cannot take the unknown port of a server. */
record Destination(String protocol, Address address, String path) {
    private static final Pattern URL =
            Pattern.compile("(?is)([a-z]+:)//(?:[^/?#@]*@)?(\\[[^\\]]*\\]|[^/?#:]+)(?::([^/?#]*))?([^#]*).*");

    /** Null if the text is not an absolute URL. */
    static @Nullable Destination parse(Io io, String url) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            return null;
        }
        String protocol = parts.group(1).toLowerCase(Locale.ROOT);
        String port = Objects.requireNonNullElse(parts.group(3), "");
        String host = parts.group(2).replace("[", "").replace("]", "");
        String path = parts.group(4).replace(" ", Marks.hasUnknown(parts.group(4)) ? " " : "%20");
        return new Destination(
                protocol,
                new Address(host, port.isEmpty() ? usualPort(protocol) : io.realm.text(port)),
                path.startsWith("/") ? path : "/" + path);
    }

    static Value usualPort(String protocol) {
        return JsNumber.of(protocol.equals("https:") ? 443 : 80);
    }

    /** With what the options of {@code http.request} override. */
    Destination with(Settings options) {
        Value host = options.flag("hostname", false) ? options.get("hostname") : options.get("host");
        Address changed = options.has("socketPath")
                ? new Address("", options.get("socketPath"))
                : new Address(
                        host.isTruthy() ? host.toText() : address.host(),
                        options.flag("port", false) ? options.get("port") : address.port());
        return new Destination(
                options.text("protocol", protocol),
                changed,
                options.flag("path", false) ? options.get("path").toText() : path);
    }

    /** The value of the Host header. */
    String authority() {
        if (address.host().isEmpty()) {
            return "localhost";
        }
        String host = address.host().contains(":") ? "[" + address.host() + "]" : address.host();
        String port = address.port().toText();
        return port.equals(usualPort(protocol).toText()) ? host : host + ":" + port;
    }

    String shown() {
        return Marks.excerpt(protocol + "//" + authority() + path);
    }
}
