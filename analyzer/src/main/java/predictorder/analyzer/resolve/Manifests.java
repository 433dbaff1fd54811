package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.grammar.syntax.SourceFile;

/** The package.json files of one analysis, each read once, and what each major of Node makes of a broken one. */
final class Manifests {
    private static final List<String> FIELDS_OF_NODE = List.of("name", "main", "type", "exports", "imports");

    private final Sources sources;
    private final Conventions conventions;
    private final Map<Path, Optional<Manifest>> byFolder = new HashMap<>();

    Manifests(Sources sources, Conventions conventions) {
        this.sources = sources;
        this.conventions = conventions;
    }

    /** The one in exactly this folder, or null. Throws {@link ResolutionFailure} if Node refuses it. */
    @Nullable
    Manifest in(Path folder, ModuleRequest request) {
        Optional<Manifest> known = byFolder.get(folder);
        if (known == null) {
            Path real = request.fileAt(folder.resolve(Sources.MANIFEST));
            SourceFile file = real == null ? null : sources.load(real);
            known = Optional.ofNullable(file == null ? null : parse(folder, file));
            byFolder.put(folder, known);
        }
        return known.isEmpty() ? null : checked(known.get(), request);
    }

    /** The nearest one at or above a file's folder: https://nodejs.org/api/packages.html#determining-module-system */
    @Nullable
    Manifest around(Path file, ModuleRequest request) {
        for (Path folder = file.getParent();
                folder != null && !folder.endsWith(Sources.PACKAGES) && sources.mayRead(folder);
                folder = folder.getParent()) {
            Manifest manifest = in(folder, request);
            if (manifest != null) {
                return manifest;
            }
        }
        return null;
    }

    private Manifest parse(Path folder, SourceFile file) {
        Manifest whole = new Manifest(folder, file, file.text());
        if (whole.flaw() == null || !conventions.has(ResolverChange.SKIPPING_MANIFEST_PARSER)) {
            return whole;
        }
        Manifest outline = new Manifest(folder, file, keeping(List.of(), file.text()));
        if (outline.flaw() != null) {
            return outline;
        }
        Manifest needed = new Manifest(folder, file, keeping(FIELDS_OF_NODE, file.text()));
        Site flaw = needed.flaw();
        if (flaw != null) {
            // Whether and how Node fails on this depends on which field it happens to ask for.
            throw Stop.unsupported(Phrase.of("modules.manifest-flawed", file.name(), flaw.line()));
        }
        return needed;
    }

    /** The text with a 0 for each list, object or bare word in the other fields, which such a parser only skips. */
    private static String keeping(List<String> fields, String text) {
        char[] result = text.toCharArray();
        String key = "";
        int depth = 0;
        boolean inValue = false;
        boolean blanking = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            int start = at;
            boolean begins = inValue && c > ' ';
            if (c == '"') {
                at = endOfString(text, at);
                key = depth == 1 && !inValue ? text.substring(start + 1, Math.max(start + 1, at)) : key;
            }
            blanking = depth > 1
                    ? blanking
                    : (begins && !fields.contains(key) && (c == '{' || c == '[' || Character.isLetter(c)))
                            || (blanking && Character.isLetter(c));
            if (blanking) {
                Arrays.fill(result, start, at + 1, begins ? '0' : ' ');
            }
            inValue = (inValue && !begins) || (depth == 1 && c == ':');
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        }
        return new String(result);
    }

    private static int endOfString(String text, int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length() - 1);
    }

    private @Nullable Manifest checked(Manifest manifest, ModuleRequest request) {
        Site flaw = manifest.flaw();
        boolean skips = conventions.has(ResolverChange.SKIPPING_MANIFEST_PARSER);
        if (flaw == null && (!skips || manifest.isWellTyped())) {
            return manifest;
        }
        String path = request.spell(manifest.folder.resolve(Sources.MANIFEST));
        Site at = flaw != null ? flaw : new Site(manifest.file, 0, 0);
        if (skips || request.imported) {
            String detail = skips && !request.imported ? "." : Marks.unknown("details");
            throw new ResolutionFailure("ERR_INVALID_PACKAGE_CONFIG", "Invalid package config " + path + detail)
                    .causedAt(at);
        }
        if (!conventions.has(ResolverChange.EVERY_MANIFEST_IS_PARSED) && !namesNeededField(manifest.file)) {
            return null;
        }
        String message = "Error parsing " + path + ": " + Marks.unknown("details");
        throw new ResolutionFailure(Intrinsic.SYNTAX_ERROR, "", message)
                .with("path", path)
                .causedAt(at);
    }

    private boolean namesNeededField(SourceFile file) {
        List<String> fields = conventions.has(ResolverChange.EXPORTS) ? FIELDS_OF_NODE : List.of("main");
        return fields.stream().anyMatch(field -> file.text().contains('"' + field + '"'));
    }
}
