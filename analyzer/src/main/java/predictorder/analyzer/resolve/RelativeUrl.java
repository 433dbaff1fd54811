package predictorder.analyzer.resolve;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import predictorder.analyzer.value.Intrinsic;

/** A URL relative to a folder, which is what the specifier of an import and a target in package.json are. */
record RelativeUrl(Path folder, String text) implements PackageMap.Target {
    /** Throws {@link ResolutionFailure} if its escapes name no path. */
    Path toPath(ModuleRequest request) {
        String path = path();
        if (path.indexOf('%') < 0) {
            return folder.resolve(path).normalize();
        }
        String lower = path.toLowerCase(Locale.ROOT);
        if (lower.contains("%2f") || lower.contains("%5c")) {
            throw request.invalidSpecifier(
                    (request.imported ? "" : "file://") + request.spell(folder.resolve(path)),
                    "must not include encoded \"/\" or \"\\\" characters",
                    request.imported ? request.importedFrom() : "");
        }
        try {
            return folder.resolve(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8))
                    .normalize();
        } catch (IllegalArgumentException e) {
            throw new ResolutionFailure(Intrinsic.URI_ERROR, "", "URI malformed");
        }
    }

    boolean endsInSlash() {
        return path().endsWith("/");
    }

    /** The query and the fragment. */
    String suffix() {
        return text.substring(path().length());
    }

    private String path() {
        int end = 0;
        while (end < text.length() && text.charAt(end) != '?' && text.charAt(end) != '#') {
            end++;
        }
        return text.substring(0, end).replace('\\', '/');
    }
}
