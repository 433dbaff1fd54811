package predictorder.analyzer.resolve;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;

/**
 * The {@code exports} or {@code imports} of a package.json, applied to one request:
 * https://nodejs.org/api/esm.html#resolution-algorithm-specification
 */
final class PackageMap {
    private static final Set<String> FORBIDDEN_SEGMENTS = Set.of(".", "..", Sources.PACKAGES);
    private static final String INVALID_TARGET = "ERR_INVALID_PACKAGE_TARGET";

    private final ModuleRequest request;
    private final Manifest manifest;
    private final String field;

    /** The key that matches best, and what its {@code *} or its closing slash stands for. */
    private String key = "";

    private String rest = "";

    /** Where a key leads. */
    sealed interface Target permits RelativeUrl, PackageSpecifier, Nothing {}

    /** A null in the map ends the search, while conditions of which none holds let it go on. */
    private enum Nothing implements Target {
        EXCLUDED,
        UNMATCHED
    }

    private PackageMap(ModuleRequest request, Manifest manifest, String field) {
        this.request = request;
        this.manifest = manifest;
        this.field = field;
    }

    /** PACKAGE_EXPORTS_RESOLVE. */
    static RelativeUrl exported(ModuleRequest request, Manifest manifest, String subpath) {
        PackageMap map = new PackageMap(request, manifest, "exports");
        if (map.lookUp(map.exportsBySubpath(), subpath) instanceof RelativeUrl url) {
            return url;
        }
        String problem = subpath.equals(".")
                ? "No \"exports\" main defined in "
                : "Package subpath '" + subpath + "' is not defined by \"exports\" in ";
        throw new ResolutionFailure("ERR_PACKAGE_PATH_NOT_EXPORTED", problem + map.where());
    }

    /** PACKAGE_IMPORTS_RESOLVE. */
    static Target imported(ModuleRequest request, @Nullable Manifest manifest) {
        String name = request.specifier;
        if (name.equals("#")
                || (name.startsWith("#/") && !request.has(ResolverChange.IMPORTS_FROM_SLASH))
                || (name.endsWith("/") && request.has(ResolverChange.NO_FOLDER_MAPPINGS))) {
            throw request.invalidSpecifier(
                    name, "is not a valid internal imports specifier name", request.importedFrom());
        }
        String where = request.importedFrom();
        if (manifest != null) {
            PackageMap map = new PackageMap(request, manifest, "imports");
            Target target = map.lookUp(manifest.field("imports"), name);
            if (!(target instanceof Nothing)) {
                return target;
            }
            where = " in package " + map.where();
        }
        throw new ResolutionFailure(
                Intrinsic.TYPE_ERROR,
                "ERR_PACKAGE_IMPORT_NOT_DEFINED",
                "Package import specifier \"" + name + "\" is not defined" + where);
    }

    /** A string, a list or conditions alone are short for the key {@code .}. */
    private JsonNode exportsBySubpath() {
        JsonNode exports = manifest.field(field);
        int subpaths = 0;
        for (Map.Entry<String, JsonNode> entry : exports.properties()) {
            subpaths += entry.getKey().startsWith(".") ? 1 : 0;
        }
        if (subpaths > 0 && subpaths < exports.size()) {
            throw invalidConfig(
                    "\"exports\" cannot contain some keys starting with '.' and some not. The exports object"
                            + " must either be an object of package subpath keys or an object of main entry condition name"
                            + " keys only.");
        }
        boolean isShort = exports.isTextual() || (exports.isContainerNode() && subpaths == 0);
        return isShort ? JsonNodeFactory.instance.objectNode().set(".", exports) : exports;
    }

    private Target lookUp(JsonNode map, String name) {
        if (map.has(name)
                && !name.contains("*")
                && !(name.endsWith("/") && request.has(ResolverChange.NO_FOLDER_MAPPINGS))) {
            key = name;
        } else {
            map.fieldNames().forEachRemaining(candidate -> consider(candidate, name));
        }
        return key.isEmpty() ? Nothing.UNMATCHED : follow(map.get(key));
    }

    private void consider(String candidate, String name) {
        int star = candidate.indexOf('*');
        String start = star < 0 ? candidate : candidate.substring(0, star);
        String trailer = star < 0 ? "" : candidate.substring(star + 1);
        boolean understood = star < 0
                ? candidate.endsWith("/") && !request.has(ResolverChange.NO_FOLDER_MAPPINGS)
                : !trailer.contains("*")
                        && request.has(trailer.isEmpty() ? ResolverChange.PATTERNS : ResolverChange.PATTERN_TRAILERS);
        boolean matches = name.length() >= candidate.length() && name.startsWith(start) && name.endsWith(trailer);
        int gain = fixedLength(candidate) - fixedLength(key);
        if (understood && matches && (gain > 0 || (gain == 0 && candidate.length() > key.length()))) {
            key = candidate;
            rest = name.substring(start.length(), name.length() - trailer.length());
        }
    }

    private static int fixedLength(String key) {
        return key.contains("*") ? key.indexOf('*') + 1 : key.length();
    }

    /** PACKAGE_TARGET_RESOLVE. */
    private Target follow(JsonNode target) {
        if (target.isTextual()) {
            return followText(target.textValue());
        } else if (target.isArray()) {
            return followFirstValid(target);
        } else if (target.isObject()) {
            return followConditions(target);
        } else if (target.isNull()) {
            return Nothing.EXCLUDED;
        }
        throw invalidTarget(target.asText());
    }

    private Target followFirstValid(JsonNode targets) {
        Target outcome = targets.isEmpty() ? Nothing.EXCLUDED : Nothing.UNMATCHED;
        ResolutionFailure invalid = null;
        for (JsonNode target : targets) {
            try {
                Target result = follow(target);
                if (!(result instanceof Nothing)) {
                    return result;
                } else if (result == Nothing.EXCLUDED) {
                    outcome = result;
                    invalid = null;
                }
            } catch (ResolutionFailure failure) {
                if (!failure.code.equals(INVALID_TARGET)) {
                    throw failure;
                }
                invalid = failure;
            }
        }
        if (invalid != null) {
            throw invalid;
        }
        return outcome;
    }

    private Target followConditions(JsonNode targets) {
        for (Map.Entry<String, JsonNode> entry : targets.properties()) {
            String condition = entry.getKey();
            if (!condition.isEmpty() && condition.charAt(0) <= '9' && condition.matches("0|[1-9]\\d{0,8}")) {
                throw invalidConfig("\"exports\" cannot contain numeric property keys.");
            }
        }
        for (Map.Entry<String, JsonNode> entry : targets.properties()) {
            Target result = request.meets(entry.getKey()) ? follow(entry.getValue()) : Nothing.UNMATCHED;
            if (result != Nothing.UNMATCHED) {
                return result;
            }
        }
        return Nothing.UNMATCHED;
    }

    private Target followText(String target) {
        boolean isPattern = key.contains("*");
        String filled = isPattern ? target.replace("*", rest) : target + rest;
        if (!isPattern && !rest.isEmpty() && !target.endsWith("/")) {
            throw invalidTarget(target);
        }
        if (!target.startsWith("./")) {
            if (isExports()
                    || target.startsWith("/")
                    || target.startsWith("../")
                    || PackageSpecifier.hasScheme(target)) {
                throw invalidTarget(target);
            }
            return PackageSpecifier.of(filled);
        }
        if (hasForbiddenSegment(target.substring(2))) {
            throw invalidTarget(target);
        }
        if (hasForbiddenSegment(rest)) {
            throw request.invalidSpecifier(
                    isPattern ? key.replace("*", rest) : key + rest,
                    "request is not a valid match in pattern \"" + key + "\" for the \"" + field + "\" resolution of "
                            + path(),
                    origin());
        }
        if (filled.contains("//") && request.has(ResolverChange.EMPTY_SEGMENT_WARNING)) {
            request.warn("DEP0166", "Use of deprecated " + Marks.unknown("details"));
        }
        return new RelativeUrl(manifest.folder, filled);
    }

    private boolean hasForbiddenSegment(String path) {
        for (String segment : path.replace('\\', '/').split("/", -1)) {
            if (FORBIDDEN_SEGMENTS.contains(
                    request.has(ResolverChange.ESCAPED_SEGMENTS) ? plainly(segment) : segment)) {
                return true;
            }
        }
        return false;
    }

    private static String plainly(String segment) {
        if (!segment.contains("%")) {
            return segment.toLowerCase(Locale.ROOT);
        }
        return Pattern.compile("%([2-7]\\p{XDigit})")
                .matcher(segment)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))))
                .toLowerCase(Locale.ROOT);
    }

    private boolean isExports() {
        return field.equals("exports");
    }

    private String path() {
        return request.spell(manifest.folder.resolve(Sources.MANIFEST));
    }

    /** {@code require} names the importer only for the package that the importer is in. */
    private boolean namesImporter() {
        return request.imported || request.importer.startsWith(manifest.folder);
    }

    private String where() {
        return path() + origin();
    }

    private String origin() {
        return namesImporter() ? request.importedFrom() : "";
    }

    private ResolutionFailure invalidTarget(String target) {
        String quoted = '"' + new String(JsonStringEncoder.getInstance().quoteAsString(target)) + '"';
        String problem = key.equals(".")
                ? "Invalid \"exports\" main target " + quoted + " defined"
                : "Invalid \"" + field + "\" target " + quoted + " defined for '" + key + "'";
        String advice =
                isExports() && !target.isEmpty() && !target.startsWith("./") ? "; targets must start with \"./\"" : "";
        return new ResolutionFailure(INVALID_TARGET, problem + " in the package config " + where() + advice)
                .causedAt(manifest.placeOf(field));
    }

    private ResolutionFailure invalidConfig(String problem) {
        String importer = namesImporter() ? " while importing file://" + request.spell(request.importer) : "";
        return new ResolutionFailure(
                        "ERR_INVALID_PACKAGE_CONFIG", "Invalid package config " + path() + importer + ". " + problem)
                .causedAt(manifest.placeOf(field));
    }
}
