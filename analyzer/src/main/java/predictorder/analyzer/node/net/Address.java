package predictorder.analyzer.node.net;

import java.util.Set;
import predictorder.analyzer.value.Value;

/**
 * A host and a port, either of which may be unknown.
 *
 * @param port a number; or the path of a local socket, in which case the host is empty
 */
public record Address(String host, Value port) {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final String IPV4 = "(" + OCTET + "\\.){3}" + OCTET;
    private static final int LONGEST_IP = 64;

    /** 4 or 6 for the text of an IP address, else 0. */
    static int family(String host) {
        if (host.length() > LONGEST_IP) {
            return 0;
        }
        if (host.matches(IPV4)) {
            return 4;
        }
        String plain = host.replaceFirst("%[\\w.:-]+$", "").replaceFirst("(?<=:)" + IPV4 + "$", "0:0");
        String[] halves = plain.split("::", -1);
        int groups = 0;
        for (String half : halves) {
            if (!half.matches("(\\p{XDigit}{1,4}(:\\p{XDigit}{1,4})*)?")) {
                return 0;
            }
            groups += half.isEmpty() ? 0 : half.split(":", -1).length;
        }
        return (halves.length == 1 && groups == 8) || (halves.length == 2 && groups < 8) ? 6 : 0;
    }

    static boolean isLocal(String host) {
        return Set.of("", "localhost", "0.0.0.0", "::", "::1").contains(host) || host.startsWith("127.");
    }

    boolean needsLookup() {
        return !host.isEmpty() && family(host) == 0;
    }

    /** Equal for two addresses with the same port. */
    String portKey() {
        return port.toText();
    }

    public String text() {
        return host.isEmpty() ? portKey() : host + ":" + portKey();
    }
}
