package predictorder.analyzer.web.url;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.web.idl.WebChange;

/** A parsed URL. Its port, path, query and fragment may hold the marks of unknown parts. */
public final class Url {
    private static final Map<String, String> DEFAULT_PORTS =
            Map.of("http", "80", "https", "443", "ws", "80", "wss", "443", "ftp", "21", "file", "");

    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");

    String scheme = "";
    String username = "";
    String password = "";

    @Nullable
    String host;

    String port = "";
    String path = "";

    @Nullable
    String query;

    @Nullable
    String fragment;

    private final Percent pathEncoding;

    private Url(JsRuntime runtime) {
        pathEncoding = runtime.has(WebChange.CARET_ENCODED_IN_PATH) ? Percent.PATH : Percent.PATH_KEEPING_CARET;
    }

    /** Null if the text is no URL, even relative to the base. */
    public static @Nullable Url parse(String text, @Nullable Url base, JsRuntime runtime) {
        Url url = new Url(runtime);
        String rest = text.trim().replaceAll("[\t\n\r]", "");
        Matcher scheme = SCHEME.matcher(rest);
        if (scheme.lookingAt()) {
            url.scheme = rest.substring(0, scheme.end() - 1).toLowerCase(Locale.ROOT);
            rest = rest.substring(scheme.end());
            boolean relative = base != null && url.isSpecial() && base.scheme.equals(url.scheme);
            return url.read(rest, relative ? base : null) ? url : null;
        }
        if (base == null || (base.isOpaque() && !rest.startsWith("#"))) {
            return null;
        }
        url.scheme = base.scheme;
        return url.read(rest, base) ? url : null;
    }

    /** The escaped path of a {@code file:} URL on this machine; else null. */
    public @Nullable String localPath() {
        return scheme.equals("file") && (host == null || host.isEmpty()) ? path : null;
    }

    private boolean read(String afterScheme, @Nullable Url base) {
        String[] aroundFragment = afterScheme.split("#", 2);
        String[] aroundQuery = aroundFragment[0].split("\\?", 2);
        setFragment(aroundFragment.length > 1 ? aroundFragment[1] : null);
        setQuery(aroundQuery.length > 1 ? aroundQuery[1] : null);
        String rest = isSpecial() ? aroundQuery[0].replace('\\', '/') : aroundQuery[0];
        if (rest.startsWith("//") || (base == null && needsHost())) {
            String[] parts = (needsHost() ? rest.replaceFirst("^/+", "") : rest.substring(2)).split("/", 2);
            boolean valid = readAuthority(parts[0]);
            setPath(parts.length > 1 ? "/" + parts[1] : "");
            return valid;
        }
        if (base != null) {
            inherit(base, rest);
        } else if (isSpecial() || rest.startsWith("/")) {
            host = isSpecial() ? "" : null;
            setPath(rest);
        } else {
            path = Percent.OPAQUE.encode(rest);
        }
        return true;
    }

    private void inherit(Url base, String relativePath) {
        username = base.username;
        password = base.password;
        host = base.host;
        port = base.port;
        if (relativePath.isEmpty()) {
            path = base.path;
            query = query == null ? base.query : query;
        } else {
            String folder = base.path.substring(0, base.path.lastIndexOf('/') + 1);
            setPath(relativePath.startsWith("/") ? relativePath : folder + relativePath);
        }
    }

    private boolean readAuthority(String authority) {
        int at = authority.lastIndexOf('@');
        String[] credentials = authority.substring(0, Math.max(at, 0)).split(":", 2);
        username = Percent.USER.encode(credentials[0]);
        password = credentials.length > 1 ? Percent.USER.encode(credentials[1]) : "";
        return setHostAndPort(authority.substring(at + 1));
    }

    boolean setHostAndPort(String text) {
        int colon = text.indexOf(':', text.indexOf(']') + 1);
        return colon < 0 ? setHost(text) : setHost(text.substring(0, colon)) && setPort(text.substring(colon + 1));
    }

    boolean setHost(String text) {
        String parsed = HostParser.parse(text, isSpecial());
        if (parsed == null || (parsed.isEmpty() && needsHost())) {
            return false;
        }
        host = scheme.equals("file") && parsed.equals("localhost") ? "" : parsed;
        return true;
    }

    boolean setPort(String text) {
        String digits = text.replaceFirst("^0+(?=\\d)", "");
        boolean valid = digits.isEmpty()
                || Marks.hasUnknown(digits)
                || (digits.matches("\\d{1,5}") && Integer.parseInt(digits) <= 0xFFFF);
        if (valid) {
            port = digits.equals(DEFAULT_PORTS.get(scheme)) ? "" : digits;
        }
        return valid;
    }

    /** A special scheme changes only to another special one. */
    void setScheme(String text) {
        String next = text.split(":", 2)[0].toLowerCase(Locale.ROOT);
        if (SCHEME.matcher(next + ":").matches() && DEFAULT_PORTS.containsKey(next) == isSpecial()) {
            scheme = next;
            setPort(port);
        }
    }

    /** Resolves the segments "." and "..". */
    void setPath(String text) {
        Deque<String> kept = new ArrayDeque<>();
        String[] segments = text.replaceFirst("^/", "").split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            String dots = segments[i].replaceAll("(?i)%2e", ".");
            if (dots.equals("..")) {
                String left = kept.pollLast();
                // The program's folder is one segment here, but any number on the machine.
                if (left != null && kept.isEmpty() && left.endsWith(Marks.FOLDER + Marks.CLOSE)) {
                    kept.add(Marks.parentOf(left));
                }
            }
            if (!dots.equals(".") && !dots.equals("..")) {
                kept.add(pathEncoding.encode(segments[i]));
            } else if (i == segments.length - 1) {
                kept.add("");
            }
        }
        path = text.isEmpty() && !isSpecial() ? "" : "/" + String.join("/", kept);
    }

    void setQuery(@Nullable String text) {
        query = text == null ? null : (isSpecial() ? Percent.SPECIAL_QUERY : Percent.QUERY).encode(text);
    }

    void setFragment(@Nullable String text) {
        fragment = text == null ? null : Percent.FRAGMENT.encode(text);
    }

    boolean isSpecial() {
        return DEFAULT_PORTS.containsKey(scheme);
    }

    private boolean needsHost() {
        return isSpecial() && !scheme.equals("file");
    }

    /** Whether its path is one piece of text, as in {@code mailto:} and {@code data:}. */
    boolean isOpaque() {
        return host == null && !path.startsWith("/");
    }

    public String hostname() {
        return host == null ? "" : host;
    }

    /** Empty for the scheme's default. */
    public String port() {
        return port;
    }

    public String hostAndPort() {
        return hostname() + (port.isEmpty() ? "" : ":" + port);
    }

    /** What a request line names. */
    public String pathAndQuery() {
        return path + (query == null ? "" : "?" + query);
    }

    String origin() {
        return needsHost() ? scheme + "://" + hostAndPort() : "null";
    }

    public String href() {
        String credentials = username + (password.isEmpty() ? "" : ":" + password);
        String authority = host == null ? "" : "//" + credentials + (credentials.isEmpty() ? "" : "@") + hostAndPort();
        return scheme + ":" + authority + pathAndQuery() + (fragment == null ? "" : "#" + fragment);
    }
}
