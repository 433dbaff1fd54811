package predictorder.analyzer.node.zlib;

/** The ways of packing and unpacking, by the names of their classes. */
enum Codec {
    GZIP("Gzip", "gzip", true),
    GUNZIP("Gunzip", "gzip", false),
    DEFLATE("Deflate", "deflate", true),
    INFLATE("Inflate", "deflate", false),
    DEFLATE_RAW("DeflateRaw", "raw deflate", true),
    INFLATE_RAW("InflateRaw", "raw deflate", false),
    UNZIP("Unzip", "gzip", false),
    BROTLI_COMPRESS("BrotliCompress", "Brotli", true),
    BROTLI_DECOMPRESS("BrotliDecompress", "Brotli", false);

    final String className;
    final String format;
    final boolean packs;

    Codec(String className, String format, boolean packs) {
        this.className = className;
        this.format = format;
        this.packs = packs;
    }

    String functionName() {
        return Character.toLowerCase(className.charAt(0)) + className.substring(1);
    }

    boolean reads(Codec packer) {
        return format.equals(packer.format) || (this == UNZIP && packer == DEFLATE);
    }

    /** Whether a stream gives out a header as soon as it gets any data. */
    boolean writesHeader() {
        return this == GZIP || this == DEFLATE;
    }
}
