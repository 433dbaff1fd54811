package predictorder.cli.packaging;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import predictorder.analyzer.report.Resources;

/**
 * Copies the texts that {@link Resources} reads into a class, as constants, and has it look there. A constant comes from
 * the class archive, while the first resource makes a cold JVM index the whole jar.
 */
final class PackedTexts {
    private static final List<String> FOLDERS =
            List.of("wording", "node-api", "browser-api", "stepper", "reproduce", "com/oracle/js/parser/resources");

    private static final String READER = Type.getInternalName(Resources.class);
    private static final Type TABLE = Type.getObjectType(READER + "$Packed");
    private static final Type STRING = Type.getType(String.class);
    private static final Method FIND = Method.getMethod("String find(String)");
    private static final Method CONCAT = Method.getMethod("String concat(String)");

    /** A method holds 64 KB of code, so the names are spread over this many, by their hashes. */
    private static final int PARTS = 64;

    /** A constant holds 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_CONSTANT = 20_000;

    private PackedTexts() {}

    static void addTo(FileSystem jar) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> paths = Files.walk(jar.getPath("/" + folder))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    files.put(file.toString(), Files.readString(file));
                }
            }
        }
        byte[] reader = Files.readAllBytes(jar.getPath(READER + ".class"));
        for (Map.Entry<String, byte[]> written : pack(reader, files).entrySet()) {
            Files.write(jar.getPath(written.getKey() + ".class"), written.getValue());
        }
    }

    /** The rewritten class file of {@link Resources} and that of its table, by internal name. */
    static Map<String, byte[]> pack(byte[] reader, Map<String, String> files) throws IOException {
        Map<String, String> texts = new TreeMap<>(files);
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (file.getKey().endsWith(".properties")) {
                Properties properties = new Properties();
                properties.load(new StringReader(file.getValue()));
                properties.forEach((key, value) -> texts.put(file.getKey() + key, (String) value));
            }
        }
        return Map.of(READER, redirected(reader), TABLE.getInternalName(), table(texts));
    }

    private static byte[] redirected(byte[] reader) {
        ClassNode type = new ClassNode();
        new ClassReader(reader).accept(type, 0);
        for (MethodNode method : type.methods) {
            if (method.name.equals("find") || method.name.equals("property")) {
                method.instructions.clear();
                method.tryCatchBlocks.clear();
                method.localVariables = null;
                method.visibleLocalVariableAnnotations = null;
                GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
                code.loadArgs();
                if (method.name.equals("property")) {
                    code.invokeVirtual(STRING, CONCAT);
                }
                code.invokeStatic(TABLE, FIND);
                code.returnValue();
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static byte[] table(Map<String, String> texts) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(Opcodes.V17, Opcodes.ACC_SYNTHETIC, TABLE.getInternalName(), null, "java/lang/Object", null);
        Map<Integer, Map<Integer, Map<String, String>>> parts = new TreeMap<>();
        texts.forEach((name, text) -> parts.computeIfAbsent(name.hashCode() & (PARTS - 1), part -> new TreeMap<>())
                .computeIfAbsent(name.hashCode(), hash -> new TreeMap<>())
                .put(name, text));
        writeSwitch(writer, FIND, PARTS - 1, parts, (code, part) -> {
            code.loadArgs();
            code.invokeStatic(TABLE, methodOf(part.getKey()));
            code.returnValue();
        });
        parts.forEach((number, part) -> writeSwitch(writer, methodOf(number), -1, part, (code, alike) -> {
            alike.getValue().forEach((name, text) -> returnIfNamed(code, name, text));
            returnNull(code);
        }));
        return writer.toByteArray();
    }

    private static Method methodOf(int part) {
        return new Method(FIND.getName() + part, FIND.getDescriptor());
    }

    /** A method that branches on the masked hash of its argument, and gives null if it has no such case. */
    private static <T> void writeSwitch(
            ClassWriter writer,
            Method method,
            int mask,
            Map<Integer, T> cases,
            BiConsumer<GeneratorAdapter, Map.Entry<Integer, T>> writeCase) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, method, null, null, writer);
        code.loadArgs();
        code.invokeVirtual(STRING, Method.getMethod("int hashCode()"));
        code.push(mask);
        code.math(GeneratorAdapter.AND, Type.INT_TYPE);
        Label[] labels = Stream.generate(Label::new).limit(cases.size()).toArray(Label[]::new);
        Label none = new Label();
        code.visitLookupSwitchInsn(
                none, cases.keySet().stream().mapToInt(key -> key).toArray(), labels);
        int next = 0;
        for (Map.Entry<Integer, T> each : cases.entrySet()) {
            code.mark(labels[next++]);
            writeCase.accept(code, each);
        }
        code.mark(none);
        returnNull(code);
        code.endMethod();
    }

    private static void returnIfNamed(GeneratorAdapter code, String name, String text) {
        Label other = new Label();
        code.loadArgs();
        code.push(name);
        code.invokeVirtual(STRING, Method.getMethod("boolean equals(Object)"));
        code.ifZCmp(GeneratorAdapter.EQ, other);
        code.push(text.substring(0, Math.min(text.length(), LONGEST_CONSTANT)));
        for (int start = LONGEST_CONSTANT; start < text.length(); start += LONGEST_CONSTANT) {
            code.push(text.substring(start, Math.min(text.length(), start + LONGEST_CONSTANT)));
            code.invokeVirtual(STRING, CONCAT);
        }
        code.returnValue();
        code.mark(other);
    }

    private static void returnNull(GeneratorAdapter code) {
        code.push((String) null);
        code.returnValue();
    }
}
