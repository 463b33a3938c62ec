#include "page_scan.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"

#define PAGE_BYTES 4096
#define TABLE_LEAF 13
#define INDEX_LEAF 10
#define FRAME_HEADER_BYTES 24
#define MAX_ROW_BYTES (4 << 20)

/* How much of a row stays on its leaf. The rest goes to a chain of overflow pages. */
#define MAX_LOCAL (PAGE_BYTES - 35)
#define MIN_LOCAL ((PAGE_BYTES - 12) * 32 / 255 - 23)
#define OVERFLOW_BYTES (PAGE_BYTES - 4)

/* After each buffer, so that two varints may be read before their end is checked. */
#define SLACK 18

struct scan {
	int file, wal;
	uint8_t payload[MAX_ROW_BYTES + SLACK];
	int64_t frame_count;
	int64_t frame_pages[]; /* the page that each frame of the WAL holds */
};

static int64_t read_varint(const uint8_t **cursor)
{
	uint64_t value = 0;

	for (int i = 0; i < 8; i++) {
		uint8_t byte = *(*cursor)++;

		value = value << 7 | (byte & 0x7f);
		if (byte < 0x80)
			return (int64_t)value;
	}
	return (int64_t)(value << 8 | *(*cursor)++);
}

static off_t frame_offset(int64_t frame)
{
	return WAL_HEADER_BYTES + frame * (FRAME_HEADER_BYTES + PAGE_BYTES);
}

static bool read_frame(const struct scan *scan, int64_t frame, uint8_t *page)
{
	return scan->frame_pages[frame] > 0 &&
	       pread(scan->wal, page, PAGE_BYTES, frame_offset(frame) + FRAME_HEADER_BYTES) ==
	               PAGE_BYTES;
}

static bool read_page(const struct scan *scan, int64_t number, uint8_t *page)
{
	return pread(scan->file, page, PAGE_BYTES, (number - 1) * PAGE_BYTES) == PAGE_BYTES;
}

static bool read_latest(const struct scan *scan, int64_t number, uint8_t *page)
{
	for (int64_t frame = scan->frame_count - 1; frame >= 0; frame--) {
		if (scan->frame_pages[frame] == number)
			return read_frame(scan, frame, page);
	}
	return read_page(scan, number, page);
}

/* A frame with another salt than the WAL's header is left over from before a checkpoint. */
static void index_frames(struct scan *scan)
{
	uint8_t salt[8], header[FRAME_HEADER_BYTES];
	bool has_salt = pread(scan->wal, salt, sizeof(salt), 16) == sizeof(salt);

	for (int64_t frame = 0; has_salt && frame < scan->frame_count; frame++) {
		if (pread(scan->wal, header, sizeof(header), frame_offset(frame)) > 0 &&
		    memcmp(header + 8, salt, sizeof(salt)) == 0)
			scan->frame_pages[frame] = (int64_t)db_big_endian(header, 4);
	}
}

static bool gather_payload(struct scan *scan, const uint8_t *cell, const uint8_t *end, int64_t size)
{
	int64_t done = size <= MAX_LOCAL ? size : MIN_LOCAL + (size - MIN_LOCAL) % OVERFLOW_BYTES;
	uint8_t page[PAGE_BYTES];

	if (done > MAX_LOCAL)
		done = MIN_LOCAL;
	if (size <= 0 || size > MAX_ROW_BYTES || done > end - cell)
		return false;
	memcpy(scan->payload, cell, (size_t)done);
	for (const uint8_t *link = cell + done; done < size; link = page, done += OVERFLOW_BYTES) {
		if (!read_latest(scan, (int64_t)db_big_endian(link, 4), page))
			return false;
		memcpy(scan->payload + done, page + 4,
		       (size_t)min_i64(size - done, OVERFLOW_BYTES));
	}
	return true;
}

/* A record is its header's size, each value's serial type, then the values. We store no floats. */
static bool decode_record(const uint8_t *record, int64_t size, struct scanned_row *row)
{
	static const int integer_bytes[] = {0, 1, 2, 3, 4, 6, 8, -1, 0, 0, -1, -1};
	const uint8_t *types = record;
	int64_t header_size = read_varint(&types);
	int64_t at = header_size;

	if (header_size < 1 || header_size > size)
		return false;
	for (row->count = 0; types < record + header_size && row->count < SCANNED_MAX_VALUES;) {
		uint64_t type = (uint64_t)read_varint(&types);
		int64_t length = type < 12 ? integer_bytes[type] : (int64_t)((type - 12) / 2);
		struct db_value value = {type % 2 ? SQLITE_TEXT : SQLITE_BLOB, length, record + at};

		if (length < 0 || length > size - at)
			return false;
		if (type < 12) {
			value.type = type == 0 ? SQLITE_NULL : SQLITE_INTEGER;
			value.number =
				(int64_t)db_big_endian(record + at, (int)length) + (type == 9);
			if (length > 0 && length < 8 && record[at] >= 0x80)
				value.number -= INT64_C(1) << 8 * length;
		}
		row->values[++row->count] = value;
		at += length;
	}
	row->values[row->count + 1].type = 0;
	return at == size;
}

static void scan_leaf(struct scan *scan, const uint8_t *page, scanned_row_visitor *visit,
                      void *context)
{
	struct scanned_row row = {.has_rowid = page[0] == TABLE_LEAF};
	int cell_count =
		row.has_rowid || page[0] == INDEX_LEAF ? (int)db_big_endian(page + 3, 2) : 0;

	for (int i = 0; i < cell_count && 10 + 2 * i <= PAGE_BYTES; i++) {
		const uint8_t *cell = page + db_big_endian(page + 8 + 2 * i, 2) % PAGE_BYTES;
		int64_t size = read_varint(&cell);

		row.values[0] = (struct db_value){.type = SQLITE_NULL};
		if (row.has_rowid)
			row.values[0] = DB_INT(read_varint(&cell));
		if (gather_payload(scan, cell, page + PAGE_BYTES, size) &&
		    decode_record(scan->payload, size, &row))
			visit(context, &row);
	}
}

bool page_scan(const char *path, scanned_row_visitor *visit, void *context)
{
	struct file_name wal = files_name(path, "-wal");
	int64_t page_count = files_status(path).st_size / PAGE_BYTES;
	int64_t frame_count = files_status(wal.text).st_size / (FRAME_HEADER_BYTES + PAGE_BYTES);
	struct scan *scan = calloc(1, sizeof(*scan) + (size_t)frame_count * sizeof(int64_t));
	uint8_t page[PAGE_BYTES + SLACK] = {0};

	if (!scan)
		return false;
	scan->file = open(path, O_RDONLY | O_CLOEXEC);
	scan->wal = open(wal.text, O_RDONLY | O_CLOEXEC);
	scan->frame_count = frame_count;
	index_frames(scan);
	for (int64_t i = 0; i < page_count + frame_count; i++) {
		if (i < page_count ? read_page(scan, i + 1, page)
		                   : read_frame(scan, i - page_count, page))
			scan_leaf(scan, page, visit, context);
	}
	close(scan->file);
	close(scan->wal);
	free(scan);
	return true;
}
