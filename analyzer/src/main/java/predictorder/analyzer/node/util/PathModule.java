package predictorder.analyzer.node.util;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The POSIX form of https://nodejs.org/api/path.html. A result that depends on an unknown part is unknown. */
public final class PathModule extends CoreModule implements Native {
    public PathModule(Realm realm) {
        super(realm, "path");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.methods(this, "resolve/0 normalize/1 isAbsolute/1 join/0 relative/2 toNamespacedPath/1 dirname/1");
        exports.methods(this, "basename/2 extname/1 format/1 parse/1");
        exports.value("sep", JsString.of("/"));
        exports.value("delimiter", JsString.of(":"));
        exports.value("posix", this);
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "resolve" -> value(NodePaths.resolve(segments(call)));
            case "join" -> value(join(segments(call)));
            case "relative" -> value(relative(text("from", call.argument(0)), text("to", call.argument(1))));
            case "format" -> value(format(call.argument(0)));
            case "toNamespacedPath" -> call.argument(0);
            default -> ofOnePath(call, text("path", call.argument(0)));
        };
    }

    private Value ofOnePath(Call call, String path) {
        return switch (call.name()) {
            case "normalize" -> value(NodePaths.normalize(path));
            case "dirname" -> value(folderOf(path));
            case "extname" -> value(extensionOf(lastName(path)));
            case "parse" -> parse(path);
            case "isAbsolute" ->
                path.indexOf(Marks.OPEN) == 0 && !NodePaths.isAbsolute(path)
                        ? Unknown.of(realm, UnknownType.BOOLEAN, "isAbsolute(" + path + ")")
                        : JsBoolean.of(NodePaths.isAbsolute(path));
            default -> {
                String name = lastName(path);
                String suffix = call.argument(1).isUndefined() ? "" : text("suffix", call.argument(1));
                boolean strips = name.endsWith(suffix) && (name.length() > suffix.length() || path.equals(suffix));
                yield value(strips ? name.substring(0, name.length() - suffix.length()) : name);
            }
        };
    }

    private Value value(String path) {
        return NodePaths.value(realm, path);
    }

    private String text(String name, Value argument) {
        String text = NodeErrors.requireString(realm, name, argument);
        realm.run.budget.allocate(4L * text.length());
        return text;
    }

    private String[] segments(Call call) {
        boolean numbered = call.name().equals("resolve") && !realm.run.runtime.isNodeBefore(18);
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

    /** An unknown part can hold slashes of its own. */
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
        boolean addsDot = !extension.isEmpty() && !extension.startsWith(".") && !realm.run.runtime.isNodeBefore(19);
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
