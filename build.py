from site_src.bundler.cli import main

if __name__ == "__main__":
    main()
