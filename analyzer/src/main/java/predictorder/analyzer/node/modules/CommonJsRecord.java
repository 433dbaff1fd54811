package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.resolve.ResolutionFailure;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** A CommonJS file as an ES module sees it: https://nodejs.org/api/esm.html#commonjs-namespaces */
final class CommonJsRecord extends SyntheticModule {
    private final @Nullable List<String> scanned;

    /** The named exports are copies, taken once the file has run. */
    private final Map<String, Value> copies = new LinkedHashMap<>();

    CommonJsRecord(Realm realm, @Nullable List<String> names, Supplier<Value> source) {
        super(realm, names, source);
        this.scanned = names;
    }

    /** The names that Node finds in a file and in those whose exports it passes on; null if one of them is unknown. */
    static @Nullable List<String> namesOf(NodeModules modules, ModuleFiles.Unit unit) {
        Set<String> names = new LinkedHashSet<>();
        if (!gather(modules.files, unit, names, new HashSet<>())) {
            return null;
        }
        if (modules.realm.has(LoaderChange.WHOLE_EXPORTS_BY_NAME)) {
            names.add(WHOLE);
        }
        return new ArrayList<>(names);
    }

    private static boolean gather(ModuleFiles files, ModuleFiles.Unit unit, Set<String> names, Set<SourceFile> seen) {
        if (!seen.add(unit.file())) {
            return true;
        }
        ExportScan scan = files.scanOf(unit);
        names.addAll(scan.names);
        boolean complete = true;
        for (String specifier : scan.passedOn) {
            try {
                SourceFile file = files.required(unit.file(), specifier);
                if (file != null && !file.name().endsWith(".json")) {
                    complete &= gather(files, files.unitOf(file, false), names, seen);
                }
            } catch (ResolutionFailure failure) {
                String missing = failure.missingPackage();
                complete &= missing == null || !files.resolver().isYetToInstall(missing, unit.file());
            } catch (SyntaxProblem problem) {
                // Node's scan can find names in a file that does not parse.
                complete = false;
            }
        }
        return complete;
    }

    @Override
    protected void evaluated(Value whole) {
        if (scanned != null && whole instanceof JsObject exports) {
            for (String name : scanned) {
                if (!name.equals(DEFAULT) && exports.hasOwn(JsString.of(name))) {
                    copies.put(name, valueOrUndefined(exports, name));
                }
            }
        }
    }

    private static Value valueOrUndefined(JsObject exports, String name) {
        try {
            return exports.get(name);
        } catch (Thrown thrown) {
            return Undefined.VALUE;
        }
    }

    @Override
    protected Value exportOf(Value whole, String name) {
        boolean isCopied =
                scanned != null && !(whole instanceof Unknown) && !name.equals(DEFAULT) && !name.equals(WHOLE);
        return isCopied ? copies.getOrDefault(name, Undefined.VALUE) : super.exportOf(whole, name);
    }

    /** The wording depends on the major, and on how the import is written. */
    @Override
    protected String lacks(String specifier, String name) {
        return Marks.unknown(
                "'" + specifier + "' is a CommonJS module in which Node finds no export named '" + name + "'");
    }
}
