package predictorder.analyzer.node.util;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The POSIX form of https://nodejs.org/api/path.html. A result that depends on an unknown part is unknown. */
public final class PathModule extends CoreModule {
    public PathModule(Realm realm) {
        super(realm, "path");
    }

    @Override
    protected void defineExports(Members exports) {
        boolean numbered = realm.has(CoreChange.NUMBERED_PATH_ARGUMENTS);
        Members texts = exports.pure(UnknownType.STRING);
        texts.method("resolve", 0, call -> value(NodePaths.resolve(segments(call, numbered))));
        texts.method("normalize", 1, call -> value(NodePaths.normalize(pathOf(call))));
        exports.method("isAbsolute", 1, call -> isAbsolute(pathOf(call)));
        texts.method("join", 0, call -> value(join(segments(call, false))));
        exports.method(
                "relative", 2, call -> value(relative(text("from", call.argument(0)), text("to", call.argument(1)))));
        exports.method("toNamespacedPath", 1, call -> call.argument(0));
        texts.method("dirname", 1, call -> value(folderOf(pathOf(call))));
        texts.method("basename", 2, call -> value(baseName(pathOf(call), call.argument(1))));
        texts.method("extname", 1, call -> value(extensionOf(lastName(pathOf(call)))));
        exports.method("format", 1, call -> value(format(call.argument(0))));
        exports.method("parse", 1, call -> parse(pathOf(call)));
        exports.value("sep", JsString.of("/"));
        exports.value("delimiter", JsString.of(":"));
        exports.value("posix", this);
    }

    private String pathOf(Call call) {
        return text("path", call.argument(0));
    }

    private Value isAbsolute(String path) {
        return path.indexOf(Marks.OPEN) == 0 && !NodePaths.isAbsolute(path)
                ? Unknown.of(realm, UnknownType.BOOLEAN, "isAbsolute(" + path + ")")
                : JsBoolean.of(NodePaths.isAbsolute(path));
    }

    private String baseName(String path, Value givenSuffix) {
        String name = lastName(path);
        String suffix = givenSuffix.isUndefined() ? "" : text("suffix", givenSuffix);
        boolean strips = name.endsWith(suffix) && (name.length() > suffix.length() || path.equals(suffix));
        return strips ? name.substring(0, name.length() - suffix.length()) : name;
    }

    private Value value(String path) {
        return NodePaths.value(realm, path);
    }

    private String text(String name, Value argument) {
        String text = NodeErrors.requireString(realm, name, argument);
        realm.run.budget.allocate(4L * text.length());
        return text;
    }

    /** The arguments as text. With {@code numbered}, an error names a bad one by its index. */
    private String[] segments(Call call, boolean numbered) {
        String[] segments = new String[call.count()];
        for (int i = 0; i < segments.length; i++) {
            segments[i] = text(numbered ? "paths[" + i + "]" : "path", call.argument(i));
        }
        return segments;
    }

    private static String join(String[] segments) {
        StringJoiner joined = new StringJoiner("/");
        for (String segment : segments) {
            if (!segment.isEmpty()) {
                joined.add(segment);
            }
        }
        return NodePaths.normalize(joined.toString());
    }

    private static String relative(String from, String to) {
        List<String> start = NodePaths.names(NodePaths.resolve(from));
        List<String> end = NodePaths.names(NodePaths.resolve(to));
        int shared = 0;
        while (shared < Math.min(start.size(), end.size()) && start.get(shared).equals(end.get(shared))) {
            shared++;
        }
        List<String> way = new ArrayList<>(Collections.nCopies(start.size() - shared, ".."));
        way.addAll(end.subList(shared, end.size()));
        String path = String.join("/", way);
        boolean unknown = Marks.hasUnknown(path + start.subList(shared, start.size()));
        return unknown ? Marks.unknown("relative path") : path;
    }

    /** Where the last name starts, or -1 if there is none. */
    private static int lastNameAt(String path) {
        List<String> names = NodePaths.names(path);
        return names.isEmpty() ? -1 : path.lastIndexOf(names.get(names.size() - 1));
    }

    /** The name after the last slash. An unknown part may hold slashes too, so only what follows it is known. */
    private static String lastName(String path) {
        List<String> names = NodePaths.names(path);
        String name = names.isEmpty() ? "" : names.get(names.size() - 1);
        return Marks.hasUnknown(name)
                ? Marks.unknown("file name") + name.substring(name.lastIndexOf(Marks.CLOSE) + 1)
                : name;
    }

    private static String folderOf(String path) {
        int at = lastNameAt(path);
        if (at == 0 && NodePaths.isAbsolute(path)) {
            return NodePaths.resolve(path, "..");
        }
        if (at >= 0 && Marks.hasUnknown(path.substring(at))) {
            return path.substring(0, Math.max(0, at - 1)) + Marks.unknown("folder");
        }
        if (at <= 1) {
            return path.startsWith("/") ? "/" : ".";
        }
        return at == 2 && path.startsWith("//") ? "//" : path.substring(0, at - 1);
    }

    private static String extensionOf(String name) {
        int dot = name.lastIndexOf('.');
        if (dot < name.lastIndexOf(Marks.CLOSE)) {
            return Marks.unknown("extension");
        }
        return dot <= 0 || name.equals("..") ? "" : name.substring(dot);
    }

    private Value parse(String path) {
        String base = lastName(path);
        String extension = extensionOf(base);
        String name = base.endsWith(extension) ? base.substring(0, base.length() - extension.length()) : base;
        boolean hasFolder = path.startsWith("/") || lastNameAt(path) > 0 || Marks.hasUnknown(path);
        return realm.newObject()
                .put("root", JsString.of(NodePaths.isAbsolute(path) ? "/" : ""))
                .put(
                        "dir",
                        value(lastNameAt(path) == 2 && path.startsWith("//") ? "/" : hasFolder ? folderOf(path) : ""))
                .put("base", value(base))
                .put("ext", value(extension))
                .put("name", value(name));
    }

    private String format(Value parts) {
        if (!(parts instanceof JsObject)) {
            throw NodeErrors.invalidArgType(realm, "pathObject", "of type object", parts);
        }
        String root = part(parts, "root");
        String folder = part(parts, "dir").isEmpty() ? root : part(parts, "dir");
        String extension = part(parts, "ext");
        boolean addsDot =
                !extension.isEmpty() && !extension.startsWith(".") && realm.has(CoreChange.PATH_FORMAT_ADDS_DOT);
        String base = part(parts, "base").isEmpty()
                ? part(parts, "name") + (addsDot ? "." : "") + extension
                : part(parts, "base");
        return folder.isEmpty() || folder.equals(root) ? folder + base : folder + "/" + base;
    }

    private static String part(Value parts, String name) {
        Value part = NodeErrors.option(parts, name);
        return part.isTruthy() ? part.toText() : "";
    }
}
