package predictorder.grammar.javascript;

import com.oracle.js.parser.ir.ExportNode;
import com.oracle.js.parser.ir.ImportNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.Module;
import com.oracle.truffle.api.strings.TruffleString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.ModuleEntries;

/** Converts the imports and exports of a module. */
final class ModuleConverter {
    private final List<ModuleEntries.Request> requests = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    private ModuleConverter() {}

    static ModuleEntries convert(Module module, WrittenOffsets offsets) {
        return new ModuleConverter().entries(module, offsets);
    }

    private ModuleEntries entries(Module module, WrittenOffsets offsets) {
        Map<String, LiteralNode<?>> specifiers = specifiers(module);
        for (Module.ModuleRequest request : module.getRequestedModules()) {
            String specifier = request.specifier().toJavaStringUncached();
            LiteralNode<?> written = Objects.requireNonNull(specifiers.get(specifier));
            if (indexes.putIfAbsent(identity(request), requests.size()) == null) {
                requests.add(new ModuleEntries.Request(
                        specifier, type(request), offsets.start(written.getStart()), offsets.end(written.getFinish())));
            }
        }
        List<ModuleEntries.Import> imports = new ArrayList<>();
        for (Module.ImportEntry entry : module.getImportEntries()) {
            imports.add(new ModuleEntries.Import(
                    indexOf(entry.getModuleRequest()),
                    importedName(entry.getImportName()),
                    entry.getLocalName().toJavaStringUncached()));
        }
        return new ModuleEntries(List.copyOf(requests), List.copyOf(imports), exports(module));
    }

    private List<ModuleEntries.Export> exports(Module module) {
        List<ModuleEntries.Export> exports = new ArrayList<>();
        for (Module.ExportEntry entry : module.getLocalExportEntries()) {
            exports.add(new ModuleEntries.LocalExport(
                    entry.getExportName().toJavaStringUncached(),
                    entry.getLocalName().toJavaStringUncached()));
        }
        for (Module.ExportEntry entry : module.getIndirectExportEntries()) {
            exports.add(new ModuleEntries.IndirectExport(
                    entry.getExportName().toJavaStringUncached(),
                    indexOf(entry.getModuleRequest()),
                    importedName(entry.getImportName())));
        }
        for (Module.ExportEntry entry : module.getStarExportEntries()) {
            exports.add(new ModuleEntries.StarExport(indexOf(entry.getModuleRequest())));
        }
        return List.copyOf(exports);
    }

    private static Map<String, LiteralNode<?>> specifiers(Module module) {
        Map<String, LiteralNode<?>> first = new HashMap<>();
        for (ImportNode node : module.getImports()) {
            first.putIfAbsent(node.getModuleSpecifier().getString(), node.getModuleSpecifier());
        }
        for (ExportNode node : module.getExports()) {
            if (node.getModuleSpecifier() != null) {
                first.putIfAbsent(node.getModuleSpecifier().getString(), node.getModuleSpecifier());
            }
        }
        return first;
    }

    private int indexOf(Module.ModuleRequest request) {
        return Objects.requireNonNull(indexes.get(identity(request)));
    }

    private static String identity(Module.ModuleRequest request) {
        return type(request) + " " + request.specifier().toJavaStringUncached();
    }

    private static @Nullable String type(Module.ModuleRequest request) {
        for (Map.Entry<TruffleString, TruffleString> attribute :
                request.attributes().entrySet()) {
            if (attribute.getKey().toJavaStringUncached().equals("type")) {
                return attribute.getValue().toJavaStringUncached();
            }
        }
        return null;
    }

    private static @Nullable String importedName(TruffleString name) {
        return name.equals(Module.STAR_NAME) || name.equals(Module.NAMESPACE_EXPORT_BINDING_NAME)
                ? null
                : name.toJavaStringUncached();
    }
}
