# A bot for 4x4 boards that fires at each cell in turn. It lays its first argument as its fleet,
# and copies all that it hears to standard error if there is a second.
fleet=$1 is_loud=$2
while read -r line; do
    [ -z "$is_loud" ] || echo "$line" >&2
    case $line in
    game*) set -- A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4 D1 D2 D3 D4 ;;
    place) echo "$fleet" ;;
    fire) echo "$1" && shift ;;
    esac
done
